package charnel.ui.look;

import charnel.bones.Awaited;
import charnel.bones.Departed;
import charnel.content.basic.Place;
import charnel.ghost.Ghost;
import charnel.protocol.Chronicle;
import charnel.protocol.FloorView;
import charnel.protocol.GhostView;
import charnel.protocol.Landmark;
import charnel.protocol.WishView;
import charnel.text.English;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The overview's rows for the dead whom this game awaits. */
record AwaitedRows(Playthrough play) {
    private static final int NAME_WIDTH = 20;

    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (Awaited awaited : play.view().awaited()) {
            Departed dead = awaited.departed();
            boolean closed = new Ways(play.view()).isClosed(Place.parse(awaited.place()));
            Optional<String> standing = play.view().ghost(dead.id()).map(AwaitedRows::standing);
            Text label = Text.of(awaited.place() + " ")
                    .tab(Overview.PLACE_WIDTH)
                    .and(Glyphs.mark(Ghost.GLYPH, Ink.GHOSTLY))
                    .and(Wrap.clip(dead.name(), NAME_WIDTH), Ink.GHOSTLY)
                    .and(", " + whose(dead) + ": ")
                    .and(closed ? "the way is closed" : standing.orElse("not yet found"), Ink.STRONG);
            rows.add(Row.of(Row.letter(rows.size()), label, () -> goTo(awaited)).explained(() -> detail(dead)));
        }
        if (!rows.isEmpty()) {
            rows.add(0, Row.heading("The dead who await you"));
        }
        return rows;
    }

    private String whose(Departed dead) {
        return dead.belongsTo(play.view().setup().player())
                ? "your own"
                : dead.stranger()
                        ? "a stranger"
                        : English.possessive(Wrap.clip(dead.bones().player(), NAME_WIDTH / 2));
    }

    private static String standing(GhostView ghost) {
        WishView wish = ghost.wish();
        if (wish != null && wish.state() == WishView.State.TAKEN_UP) {
            return "wish under way";
        }
        return switch (ghost.standing()) {
            case WAITING ->
                wish != null && wish.state() == WishView.State.FAILED ? "waiting, its wish failed" : "waiting";
            case WALKING -> "walking";
            case BEATEN -> "beaten, and unburied";
            case HAUNTING -> "haunting";
            case IN_GRAVE, AT_REST -> ghost.offering() ? "at rest, with a bequest for you" : "at rest";
        };
    }

    private Page detail(Departed dead) {
        Page page = GhostPages.lifeOf(play.view(), dead, Page.WIDTH);
        play.view()
                .ghost(dead.id())
                .filter(ghost -> ghost.standing() != Chronicle.Standing.AT_REST)
                .ifPresent(ghost -> page.add(new WishFields(play.view(), ghost).page(false)));
        return page;
    }

    /** To its remains if they have been found, and otherwise to its floor. */
    private void goTo(Awaited awaited) {
        for (FloorView floor : play.view().floors()) {
            for (Landmark mark : floor.landmarks()) {
                if (mark.subject().equals(awaited.departed().id()) && mark.kind() != Landmark.Kind.STAIN) {
                    play.travelTo(floor.place(), mark.pos());
                    return;
                }
            }
        }
        play.travelTo(Place.parse(awaited.place()), null);
    }
}
