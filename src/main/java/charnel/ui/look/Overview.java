package charnel.ui.look;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.text.English;
import charnel.travel.Stairways;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.hud.Hud;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The floors that are known, what is on them, and the way to each. */
public final class Overview {
    static final int PLACE_WIDTH = 12;
    static final int NAME_WIDTH = 22;
    private static final int DETAIL_ROWS = 7;

    private Overview() {}

    /** Every floor that has been visited or whose stairs have been seen, and that is not closed, marked at the next one down. Then the waypoints. */
    public static void chooseFloor(Playthrough play) {
        View view = play.view();
        Set<Place> known = new HashSet<>();
        Map<Place, FloorView> visited = new HashMap<>();
        for (FloorView floor : view.floors()) {
            visited.put(floor.place(), floor);
            known.add(floor.place());
            known.addAll(Stairways.exits(floor));
        }
        List<Place> places = view.catalogue().places().stream()
                .filter(place -> known.contains(place) && !new Ways(view).isClosed(place))
                .toList();
        List<Row> rows = new ArrayList<>();
        for (Place place : places) {
            FloorView floor = visited.get(place);
            Text label = Text.of(Hud.placeName(view, place) + " ", Ink.STRONG)
                    .tab(NAME_WIDTH)
                    .and(
                            floor == null ? unvisited(view, place) : notables(view, floor),
                            floor == null ? Ink.FAINT : Ink.TEXT);
            rows.add(Row.of(Row.letter(rows.size()), label, () -> play.travelTo(place, null)));
        }
        rows.addAll(new Waypoints(play).rows());
        Place here = view.floor().place();
        int next = places.indexOf(new Place(here.branch(), here.floor() + 1));
        int previous = places.indexOf(new Place(here.branch(), here.floor() - 1));
        Menu menu = new Menu(play.screens(), () -> Text.of("Go to which floor?", Ink.STRONG), "go", () -> rows)
                .marking(next < 0 ? places.indexOf(here) : next);
        if (next >= 0) {
            menu.offering('>', "one down", () -> play.travelTo(places.get(next), null));
        }
        if (previous >= 0) {
            menu.offering('<', "one up", () -> play.travelTo(places.get(previous), null));
        }
        play.screens().push(menu.closedBy(play.screens()::pop));
    }

    private static String unvisited(View view, Place place) {
        return view.floors().stream()
                .flatMap(floor -> floor.landmarks().stream()
                        .filter(mark -> mark.subject().equals(place.toString()))
                        .map(mark -> new Ways(view).terms(floor, mark)))
                .filter(terms -> !terms.isEmpty())
                .findFirst()
                .orElse("not yet visited");
    }

    /** The dead who are awaited, the ways that have closed, then every branch entrance, altar, shop, seal and grave that has been found. */
    public static void open(Playthrough play) {
        View view = play.view();
        List<Row> rows = new ArrayList<>(new AwaitedRows(play).rows());
        int detail = rows.isEmpty() ? 0 : DETAIL_ROWS;
        Ways ways = new Ways(view);
        rows.addAll(ways.closed());
        for (Branch branch : view.catalogue().branches().all()) {
            List<FloorView> floors = view.floors().stream()
                    .filter(floor -> floor.place().branch().equals(branch.id()))
                    .filter(floor -> !view.isClosed(branch))
                    .toList();
            if (!floors.isEmpty()) {
                rows.add(Row.heading(English.capitalise(branch.name()) + ": " + floors.size() + " of "
                        + English.count(branch.floors(), "floor") + " visited"));
            }
            for (FloorView floor : floors) {
                notable(floor)
                        .forEach(mark -> rows.add(Row.of(
                                Row.nextLetter(rows),
                                Text.of(floor.place() + " ")
                                        .tab(PLACE_WIDTH)
                                        .and(Glyphs.named(floor, mark))
                                        .and("  " + ways.terms(floor, mark), Ink.KEY),
                                () -> play.travelTo(floor.place(), mark.pos()))));
            }
        }
        play.screens()
                .push(Menu.of(play.screens(), "What you have found", "go there", () -> rows)
                        .withDetail(detail));
    }

    private static String notables(View view, FloorView floor) {
        Stream<String> here = floor.place().equals(view.floor().place()) ? Stream.of("you are here") : Stream.empty();
        return Stream.concat(here, notable(floor).map(Landmark::name))
                .distinct()
                .collect(Collectors.joining(", "));
    }

    private static Stream<Landmark> notable(FloorView floor) {
        return floor.landmarks().stream().filter(mark -> switch (mark.kind()) {
            case TRAP, STAIN -> false;
            case STAIRS ->
                floor.terrain(mark.pos()) == Terrain.STAIRS_DOWN
                        && floor.closesIn(mark.pos()).orElse(1) > 0
                        && !Place.parse(mark.subject())
                                .branch()
                                .equals(floor.place().branch());
            case SEAL -> !floor.isSealedOff(mark.pos());
            default -> true;
        });
    }
}
