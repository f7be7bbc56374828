package charnel.ui.look;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the player knows of the ways into branches: what each costs, and which have closed. */
record Ways(View view) {
    /** The branch that stairs lead into, if it is not the one that they stand in. */
    Optional<Branch> beyond(FloorView floor, Landmark mark) {
        return mark.kind() == Landmark.Kind.STAIRS && floor.terrain(mark.pos()) == Terrain.STAIRS_DOWN
                ? Optional.of(view.catalogue().branch(Place.parse(mark.subject())))
                        .filter(branch -> !branch.id().equals(floor.place().branch()))
                : Optional.empty();
    }

    boolean isClosed(Place place) {
        return view.isClosed(view.catalogue().branch(place));
    }

    /** What going in would cost and who is there, as in "closes the Lair; Mira waits there". Empty if there is nothing to say. */
    String terms(FloorView floor, Landmark mark) {
        return beyond(floor, mark)
                .map(branch -> {
                    List<String> terms = new ArrayList<>();
                    floor.closesIn(mark.pos())
                            .ifPresent(left ->
                                    terms.add(left == 0 ? "closed" : "closes in " + English.count(left, "turn")));
                    view.catalogue()
                            .rivalOf(branch)
                            .filter(rival -> !view.isClosed(rival))
                            .ifPresent(rival -> terms.add("closes " + rival.definite()));
                    view.awaited().stream()
                            .filter(awaited ->
                                    Place.parse(awaited.place()).branch().equals(branch.id()))
                            .forEach(awaited ->
                                    terms.add(Wording.brief(awaited.departed().name()) + " waits there"));
                    return String.join("; ", terms);
                })
                .orElse("");
    }

    /** The overview's lines for the branches that can no longer be entered. */
    List<Row> closed() {
        List<Row> rows = new ArrayList<>();
        for (Branch branch : view.catalogue().branches().all()) {
            if (view.isClosed(branch)) {
                boolean visited = view.floors().stream()
                        .anyMatch(floor -> floor.place().branch().equals(branch.id()));
                String why = view.catalogue()
                        .rivalOf(branch)
                        .map(rival -> "since you entered " + rival.definite())
                        .orElse(visited ? "since you left it" : "since its time ran out");
                rows.add(Row.heading(English.capitalise(branch.name()) + ": closed, " + why));
            }
        }
        return rows;
    }
}
