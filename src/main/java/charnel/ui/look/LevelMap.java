package charnel.ui.look;

import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;
import charnel.ui.display.Click;
import charnel.ui.display.Key;
import charnel.ui.game.Camera;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Hud;
import charnel.ui.hud.MapPainter;
import charnel.ui.options.Action;
import charnel.ui.options.KeyScope;
import charnel.ui.options.ScreenAction;
import charnel.ui.options.ScreenKeys;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Screen;
import java.util.Comparator;
import java.util.List;

/** Any floor that has been visited, on the whole screen, with a cursor for travel and exclusions. */
public final class LevelMap implements Screen {
    private static final String LANDMARK_KEYS = "<>_\\^=0|";
    private static final int MARGIN = 2;

    private final Playthrough play;
    private final Camera camera = new Camera();
    private final Cursor cursor;
    private final FooterKeys footer;
    private FloorView floor;
    private String remark = "";

    public LevelMap(Playthrough play) {
        this.play = play;
        floor = play.view().floor();
        cursor = new Cursor(play.view().hero().pos());
        ScreenKeys keys = play.screens().keys();
        footer = new FooterKeys()
                .boundBy(keys, KeyScope.MAP)
                .add(Key.ENTER, "go", this::travel)
                .add('>', "or " + keys.name(ScreenAction.MAP_STAIRS_UP) + " stairs", () -> find('>'))
                .add('*', "items", () -> cursor.cycle(floor.piles(), 1))
                .add('e', "exclude", this::exclude)
                .add('v', "look", () -> tileInfo().describe())
                .add(']', "or " + keys.name(ScreenAction.MAP_PREVIOUS_FLOOR) + " floors", () -> turn(1))
                .add('[', "", () -> turn(-1))
                .add(Key.control('E'), "", () -> play.traveller().exclusions().clear(floor.place()))
                .add(Key.ESCAPE, "back", play.screens()::pop);
    }

    @Override
    public void draw(Pane pane) {
        Pane map = pane.part(0, 0, pane.width(), pane.height() - 2);
        MapPainter painter = new MapPainter(play, floor, map, camera.follow(floor, cursor.pos(), MARGIN, map));
        painter.paint();
        floor.waypoints().stream()
                .filter(waypoint -> !isHeroAt(waypoint.pos()))
                .forEach(waypoint -> painter.put(waypoint.pos(), '0' + waypoint.digit(), Ink.KEY.reversed()));
        painter.highlight(cursor.pos(), Ink.STRONG);
        painter.focus(cursor.pos());
        Text under = remark.isEmpty() ? tileInfo().summary().get(0) : Text.of(remark, Ink.KEY);
        pane.rule(map.height());
        pane.write(
                2,
                map.height(),
                Text.of(" " + Hud.placeName(play.view(), floor.place()) + " ", Ink.STRONG)
                        .and(Symbol.RULE.times(2) + " ", Ink.FAINT)
                        .and(under)
                        .clipped(pane.width() - 4)
                        .and(" "));
        pane.write(1, map.height() + 1, footer.row());
    }

    @Override
    public void press(int key) {
        remark = "";
        if (footer.take(key)) {
            return;
        }
        if (play.keys().action(key) == Action.WAYPOINT) {
            new Waypoints(play).ask(floor.place(), cursor.pos());
        } else if (key > 0 && LANDMARK_KEYS.indexOf(key) >= 0) {
            find(key);
        }
    }

    @Override
    public KeyScope scope() {
        return KeyScope.MAP;
    }

    @Override
    public void steer(Action step) {
        remark = "";
        cursor.steer(step, floor.size());
    }

    @Override
    public void click(Click click) {
        remark = "";
        cursor.click(click, camera, this::travel, () -> tileInfo().describe());
    }

    private boolean isHeroAt(Pos pos) {
        return floor.place().equals(play.view().floor().place())
                && pos.equals(play.view().hero().pos());
    }

    private TileInfo tileInfo() {
        return new TileInfo(play, floor, cursor.pos());
    }

    private void find(int glyph) {
        List<Pos> found = floor.landmarks().stream()
                .map(Landmark::pos)
                .filter(pos -> floor.terrain(pos).glyph() == glyph)
                .toList();
        remark = found.isEmpty() ? "You know of none on this floor." : "";
        cursor.cycle(found, 1);
    }

    private void exclude() {
        remark = play.traveller().exclusions().cycle(floor.place(), cursor.pos());
    }

    private void travel() {
        play.travelTo(floor.place(), cursor.pos());
    }

    private void turn(int step) {
        List<Place> order = play.view().catalogue().places();
        List<FloorView> floors = play.view().floors().stream()
                .sorted(Comparator.comparingInt(known -> order.indexOf(known.place())))
                .toList();
        int index = floors.stream().map(FloorView::place).toList().indexOf(floor.place());
        floor = floors.get(Math.floorMod(index + step, floors.size()));
        boolean here = floor.place().equals(play.view().floor().place());
        cursor.moveTo(
                here
                        ? play.view().hero().pos()
                        : floor.landmarks().stream()
                                .map(Landmark::pos)
                                .findFirst()
                                .orElse(cursor.pos()),
                floor.size());
    }
}
