package charnel.ui.look;

import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.Waypoint;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Hud;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Setting waypoints, and the rows that travel to them. */
public record Waypoints(Playthrough play) {
    private record Marked(FloorView floor, Waypoint waypoint) {
        int key() {
            return '0' + waypoint.digit();
        }
    }

    /** Asks which digit a tile is to have, showing what each stands for now. */
    public void ask(Place place, Pos pos) {
        List<Marked> all = all();
        List<Row> rows = IntStream.rangeClosed(0, Waypoint.LAST_DIGIT)
                .mapToObj(digit -> Row.of(
                        '0' + digit,
                        all.stream()
                                .filter(one -> one.waypoint().digit() == digit)
                                .map(this::label)
                                .findFirst()
                                .orElseGet(() -> Text.of("not set", Ink.FAINT)),
                        () -> give(new Command.SetWaypoint(digit, place, pos))))
                .toList();
        Menu menu = new Menu(play.screens(), () -> Text.of("Set which waypoint here?", Ink.STRONG), "set", () -> rows);
        if (!all.isEmpty()) {
            menu.offering('d', "delete one", this::askToDelete);
        }
        play.screens().push(menu.closedBy(play.screens()::pop));
    }

    /** For the list of floors. Empty if none is set. */
    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        all().forEach(one -> rows.add(Row.of(
                one.key(),
                label(one),
                () -> play.travelTo(one.floor().place(), one.waypoint().pos()))));
        if (!rows.isEmpty()) {
            rows.add(0, Row.heading("Waypoints"));
        }
        return rows;
    }

    private void askToDelete() {
        List<Row> rows = all().stream()
                .map(one -> Row.of(
                        one.key(),
                        label(one),
                        () -> give(new Command.ClearWaypoint(one.waypoint().digit()))))
                .toList();
        play.screens().replace(Menu.of(play.screens(), "Delete which waypoint?", "delete", () -> rows));
    }

    private void give(Command command) {
        play.screens().pop();
        play.submit(command);
    }

    private Text label(Marked one) {
        Pos pos = one.waypoint().pos();
        Text place = Text.of(Hud.placeName(play.view(), one.floor().place()) + " ", Ink.STRONG)
                .tab(Overview.NAME_WIDTH);
        return one.floor().landmarks().stream()
                .min(Comparator.comparingInt(mark -> mark.pos().distanceTo(pos)))
                .map(mark -> new Text()
                        .and(place)
                        .and(
                                mark.pos().equals(pos)
                                        ? mark.name()
                                        : English.count(mark.pos().distanceTo(pos), "tile") + " from: " + mark.name()))
                .orElse(place);
    }

    private List<Marked> all() {
        return play.view().floors().stream()
                .flatMap(floor -> floor.waypoints().stream().map(waypoint -> new Marked(floor, waypoint)))
                .sorted(Comparator.comparingInt(Marked::key))
                .toList();
    }
}
