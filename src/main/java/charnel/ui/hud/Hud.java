package charnel.ui.hud;

import charnel.content.basic.Place;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.HauntView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.FooterKeys;
import java.util.ArrayList;
import java.util.List;

/** Lays out the play screen, for itself and for the screens that put a cursor or a question over it. */
public final class Hud {
    /** The rows of messages that any frame can show. */
    public static final int SURE_ROWS = 5;

    private static final int MOST_SPARE_ROWS = 4;
    private static final int LEAST_SIGHT_ROWS = 4;
    private static final int PANEL_WIDTH = 32;
    private static final int WIDE_PANEL_WIDTH = 38;
    private static final int WIDE_SCREEN = 110;
    private static final int TALL_SCREEN = 32;

    private final Playthrough play;
    private final Pane pane;
    private final int ruleRow;
    private final int dividerColumn;
    private int spareRows;

    public Hud(Playthrough play, Pane pane) {
        this.play = play;
        this.pane = pane;
        ruleRow = pane.height() - (pane.height() >= TALL_SCREEN ? 8 : 6);
        dividerColumn = pane.width() - (pane.width() >= WIDE_SCREEN ? WIDE_PANEL_WIDTH : PANEL_WIDTH) - 2;
    }

    /** One whose scene is drawn already, with the cursor on the hero. */
    public static Hud aroundHero(Playthrough play, Pane pane) {
        Hud hud = new Hud(play, pane);
        hud.scene(play.view().hero().pos());
        return hud;
    }

    /** Draws the map and the side panel, with the cursor on a tile. The painter can then mark the map. */
    public MapPainter scene(Pos focus) {
        View view = play.view();
        Pane map = pane.part(0, 0, dividerColumn, ruleRow);
        int margin = focus.equals(view.hero().pos()) ? FieldOfView.RADIUS : 0;
        Pos origin = play.camera().follow(view.floor(), focus, margin, map);
        MapPainter painter = new MapPainter(play, view.floor(), map, origin);
        painter.paint();
        painter.focus(focus);
        play.flashes().draw(map, origin);
        panel(pane.part(dividerColumn + 2, 0, pane.width(), ruleRow));
        int lowest = view.hero().pos().y() + 1;
        for (MonsterView monster : view.monsters()) {
            lowest = Math.max(lowest, monster.pos().y());
        }
        for (HauntView haunt : view.haunts()) {
            lowest = Math.max(lowest, haunt.pos().y());
        }
        for (Pos ghost : waitingInSight()) {
            lowest = Math.max(lowest, ghost.y());
        }
        spareRows = Math.max(0, Math.min(MOST_SPARE_ROWS, origin.y() + ruleRow - 1 - lowest));
        return painter;
    }

    /**
     * Draws the messages, then any notes, then the keys on offer. Messages that need more rows take the keys' row, then
     * any at the foot of the map in which nobody stands, and only then wait for a key. With a ghost in view the map gives way first, since the keys say how to speak to it.
     */
    public void foot(List<Text> notes, Text keys) {
        int room = pane.height() - ruleRow - 2;
        List<Text> fresh = play.log().show(play.view().prompt().isPresent() ? SURE_ROWS : room + 1 + spareRows);
        boolean more = play.log().hasMore();
        boolean meeting = !waitingInSight().isEmpty()
                || play.view().monsters().stream().anyMatch(monster -> monster.ghost() != null);
        boolean takesKeyRow = notes.isEmpty() && !more && fresh.size() > room + (meeting ? spareRows : 0);
        int top = Math.max(1, ruleRow + 1 - Math.max(0, fresh.size() + notes.size() - room - (takesKeyRow ? 1 : 0)));
        for (int y = top; y <= ruleRow; y++) {
            pane.write(0, y, " ".repeat(pane.width()), Ink.TEXT);
        }
        rule(top - 1);
        play.camera().coverFrom(top - 1);
        int y = top;
        for (Text row : play.log().readRows(Math.max(0, room - fresh.size() - notes.size()))) {
            pane.write(1, y++, row.toString(), Ink.FAINT);
        }
        if (!fresh.isEmpty()) {
            // In the ink of what follows, which saves sending one.
            pane.put(0, y, '>', fresh.get(0).firstInk());
        }
        pane.writeAll(1, y, fresh);
        pane.writeAll(1, y + fresh.size(), notes);
        if (!takesKeyRow) {
            pane.write(
                    1,
                    pane.height() - 1,
                    more
                            ? Text.of(" more ", Ink.KEY.reversed()).and("  ").and(FooterKeys.tip("Space", "reads on"))
                            : keys);
        }
    }

    public static String placeName(View view, Place place) {
        String branch = view.catalogue().branch(place).name();
        return English.capitalise(branch) + (place.floor() == Place.ONLY_FLOOR ? "" : ":" + place.floor());
    }

    private List<Pos> waitingInSight() {
        return play.view()
                .floor()
                .landmarks(Landmark.Kind.RESTING_PLACE)
                .map(Landmark::pos)
                .filter(play.view().floor()::isVisible)
                .toList();
    }

    private void panel(Pane panel) {
        for (int y = 0; y < ruleRow; y++) {
            pane.put(dividerColumn, y, Symbol.DIVIDER.code(), Ink.FAINT);
        }
        List<Text> lines = new ArrayList<>(HeroPanel.lines(play, panel.width()));
        lines.addAll(UrgentPanel.lines(
                play.view(), play.keys(), panel.width(), panel.height() - lines.size() - LEAST_SIGHT_ROWS));
        lines.addAll(new SightPanel(play, panel.width(), panel.height() - lines.size()).lines());
        panel.writeAll(0, 0, lines);
    }

    private void rule(int y) {
        View view = play.view();
        pane.rule(y);
        pane.put(dividerColumn, y, Symbol.JUNCTION.code(), Ink.FAINT);
        int end = pane.write(2, y, " " + placeName(view, view.floor().place()) + " ", Ink.STRONG);
        if (view.setup().wizard()) {
            pane.write(end + 1, y, " wizard ", Ink.BAD);
        }
        String delay = view.time() == 0 ? "" : "(+" + English.tenths(view.lastDelay()) + ") ";
        pane.write(
                dividerColumn + 1,
                y,
                Text.of(" Turn ", Ink.LABEL).and(view.turn() + " ", Ink.STRONG).and(delay, Ink.FAINT));
    }
}
