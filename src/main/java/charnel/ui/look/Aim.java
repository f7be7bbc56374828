package charnel.ui.look;

import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.HauntView;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.protocol.View;
import charnel.text.English;
import charnel.travel.SafeAim;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.hud.Hud;
import charnel.ui.hud.MapPainter;
import charnel.ui.options.KeyScope;
import charnel.ui.screen.FooterKeys;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Targeting: shows the path, the area and the odds before anything is spent. */
public final class Aim extends CursorScreen {
    private static final int ODDS_SHOWN = 2;

    private final String title;
    private final Aimed aimed;

    private final FooterKeys footer;
    private final Function<Pos, Command> command;

    /** {@code command} makes the command for a tile. */
    public Aim(Playthrough play, String title, Aimed aimed, Function<Pos, Command> command) {
        super(play);
        this.title = title;
        this.aimed = aimed;
        this.command = command;
        boolean landing = play.view().preview(aimed, play.view().hero().pos()).landing();
        List<Pos> targets = landing ? List.of() : targets(play.view(), aimed);
        targets.stream().findFirst().ifPresent(this::moveTo);
        List<String> fireKeys = play.screens().keys().names(KeyScope.AIM, Key.ENTER);
        String verb = aimed.equals(Aimed.POINTING) ? "give the order" : "fire";
        String fire = fireKeys.size() > 1 ? "or " + fireKeys.get(1) + " " + verb : verb;
        footer = new FooterKeys()
                .boundBy(play.screens().keys(), KeyScope.AIM)
                .add(Key.ENTER, landing ? "land there" : fire, this::confirm);
        cursor.cycling(footer, () -> targets)
                .add('v', "describe", () -> tileInfo().describe())
                .add(Key.ESCAPE, "cancel", play::cancel);
    }

    /** Foes that can be hit without harming a friend come first, then other foes, then haunts. */
    private static List<Pos> targets(View view, Aimed aimed) {
        Stream<Pos> foes = view.monsters().stream()
                .filter(MonsterView::isThreat)
                .map(foe -> SafeAim.at(view, aimed, foe))
                .sorted(Comparator.comparingInt(pos -> {
                    Preview preview = view.preview(aimed, pos);
                    return preview.refusal() != null ? 2 : preview.warning() != null ? 1 : 0;
                }));
        return Stream.concat(foes, view.haunts().stream().map(HauntView::pos))
                .distinct()
                .toList();
    }

    @Override
    public void draw(Pane pane) {
        Preview preview = preview();
        Hud hud = new Hud(play, pane);
        MapPainter map = hud.scene(cursor.pos());
        Ink ink = preview.refusal() != null ? Ink.FAINT : preview.warning() != null ? Ink.BAD : Ink.KEY;
        for (Pos pos : preview.path()) {
            if (map.isBare(pos)) {
                map.put(pos, '*', ink);
            }
        }
        if (preview.refusal() == null) {
            preview.area().forEach(pos -> map.highlight(pos, ink));
        }
        map.highlight(cursor.pos(), preview.refusal() == null ? Ink.STRONG : Ink.FAINT);
        hud.foot(notes(preview), footer.row());
    }

    private List<Text> notes(Preview preview) {
        TileInfo tileInfo = tileInfo();
        Text at = tileInfo.monster()
                .map(Glyphs::named)
                .or(() -> tileInfo.haunt().map(Glyphs::named))
                .orElseGet(tileInfo::ground);
        Page page = new Page()
                .add(Text.of(title, Ink.KEY)
                        .and(Text.withNumbers(" (range " + preview.reach() + "): "))
                        .and(at));
        if (preview.refusal() != null) {
            return page.add(preview.refusal(), Ink.BAD).lines();
        }
        if (preview.warning() != null) {
            page.add(preview.warning(), Ink.BAD);
        }
        preview.odds().stream()
                .limit(ODDS_SHOWN)
                .forEach(odds -> play.view().monsters().stream()
                        .filter(monster -> monster.id() == odds.monsterId())
                        .forEach(monster -> page.add(line(monster, odds))));
        if (preview.odds().size() > ODDS_SHOWN) {
            page.add("And " + (preview.odds().size() - ODDS_SHOWN) + " more.");
        }
        if (tileInfo.haunt().isPresent() && preview.odds().isEmpty()) {
            page.add("It will pass straight through.");
        }
        return page.lines();
    }

    private static Text line(MonsterView monster, Preview.Odds odds) {
        String phrase = odds.immune() ? "IMMUNE" : Odds.phrase(odds);
        String mean = odds.maxDamage() == 0 ? "" : " (usually " + Math.round(odds.meanDamage()) + ")";
        return Text.withNumbers(English.capitalise(monster.name()) + ", " + monster.hp() + " HP: "
                        + (phrase.isEmpty() ? "no direct damage" : phrase) + mean)
                .clipped(Page.WIDTH);
    }

    @Override
    public void press(int key) {
        play.markRead();
        if (!footer.take(key)) {
            play.screens().macro().drop();
        }
    }

    @Override
    public KeyScope scope() {
        return KeyScope.AIM;
    }

    @Override
    void confirm() {
        if (preview().refusal() == null) {
            play.act(command.apply(cursor.pos()));
        } else {
            play.screens().macro().drop();
        }
    }

    private Preview preview() {
        return play.view().preview(aimed, cursor.pos());
    }
}
