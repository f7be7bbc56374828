package charnel.ui.look;

import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.HauntView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Bearing;
import charnel.ui.hud.Hud;
import charnel.ui.options.KeyScope;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A cursor on the play screen, which says what is under it. */
public final class Examine extends CursorScreen {

    /** It starts on the nearest foe, haunt or waiting ghost, if there is one. A vault's ghost comes before its guards. */
    public Examine(Playthrough play) {
        super(play);
        View view = play.view();
        moveTo(Stream.concat(
                        view.monsters().stream()
                                .filter(monster -> !monster.ally())
                                .sorted(Comparator.comparing(monster -> monster.sealed() && monster.ghost() == null))
                                .map(MonsterView::pos),
                        view.haunts().stream().map(HauntView::pos))
                .findFirst()
                .or(() -> view.floor()
                        .landmarks(Landmark.Kind.RESTING_PLACE)
                        .map(Landmark::pos)
                        .filter(view.floor()::isVisible)
                        .findFirst())
                .orElse(view.hero().pos()));
    }

    public Examine(Playthrough play, Pos start) {
        super(play);
        moveTo(start);
    }

    /** Lists all that is in view. Choosing an entry opens its description. */
    public static void list(Playthrough play) {
        List<Row> rows = new ArrayList<>();
        for (Pos pos : sights(play.view())) {
            TileInfo tileInfo = new TileInfo(play, play.view().floor(), pos);
            rows.add(Row.of(Row.letter(rows.size()), tileInfo.summary().get(0), tileInfo::describe)
                    .explained(() -> {
                        Page page = new Page().add(bearing(play.view().hero().pos(), pos));
                        tileInfo.summary().stream().skip(1).forEach(page::add);
                        return page;
                    }));
        }
        if (rows.isEmpty()) {
            play.say("There is nothing of note in view.");
        } else {
            play.screens()
                    .push(Menu.of(play.screens(), "In view", "describe", () -> rows)
                            .withDetail(5));
        }
    }

    private static String bearing(Pos from, Pos to) {
        return from.equals(to) ? "Where you stand." : Bearing.of(from, to) + " of you.";
    }

    private static List<Pos> sights(View view) {
        FloorView floor = view.floor();
        Stream<Pos> creatures = Stream.concat(
                view.monsters().stream().map(MonsterView::pos),
                view.haunts().stream().map(HauntView::pos));
        Stream<Pos> things = Stream.concat(
                        floor.piles().stream(), floor.landmarks().stream().map(Landmark::pos))
                .filter(floor::isVisible)
                .sorted(Comparator.comparingInt(view.hero().pos()::squaredDistanceTo));
        return Stream.concat(creatures, things).distinct().toList();
    }

    @Override
    public void draw(Pane pane) {
        Hud hud = new Hud(play, pane);
        hud.scene(cursor.pos()).highlight(cursor.pos(), Ink.STRONG);
        hud.foot(tileInfo().summary(), footer().row());
    }

    @Override
    public void press(int key) {
        play.markRead();
        footer().take(key);
    }

    @Override
    public KeyScope scope() {
        return KeyScope.EXAMINE;
    }

    @Override
    void confirm() {
        play.autopilot().begin(play.traveller().to(cursor.pos()));
    }

    private FooterKeys footer() {
        TileInfo tileInfo = tileInfo();
        FooterKeys footer = cursor.cycling(
                        new FooterKeys().boundBy(play.screens().keys(), scope()), () -> sights(play.view()))
                .add('v', "describe", tileInfo::describe)
                .or(Key.ENTER);
        tileInfo.offerTheDead(footer);
        boolean room = tileInfo.ghost().isEmpty();
        return footer.add('.', room ? "go there" : "", this::confirm)
                .add(
                        'e',
                        room && !tileInfo.isStained() ? "exclude" : "",
                        () -> play.say(play.traveller()
                                .exclusions()
                                .cycle(play.view().floor().place(), cursor.pos())))
                .add(Key.ESCAPE, "back", play.screens()::pop)
                .or('x');
    }
}
