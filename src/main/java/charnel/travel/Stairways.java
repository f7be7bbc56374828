package charnel.travel;

import charnel.content.basic.Place;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds routes between floors by the stairs that the hero knows. */
public final class Stairways {
    private Stairways() {}

    /** The floor to enter first on the way to another, by the fewest stairs. */
    public static Optional<Place> nextFloor(View view, Place destination) {
        Map<Place, FloorView> known = new HashMap<>();
        view.floors().forEach(floor -> known.put(floor.place(), floor));
        Place start = view.floor().place();
        Map<Place, Place> firstHop = new HashMap<>(Map.of(start, start));
        Deque<FloorView> queue = new ArrayDeque<>(List.of(view.floor()));
        while (!queue.isEmpty() && !firstHop.containsKey(destination)) {
            FloorView floor = queue.remove();
            for (Place next : exits(floor)) {
                Place hop = floor.place().equals(start) ? next : firstHop.get(floor.place());
                if (firstHop.putIfAbsent(next, hop) == null && known.containsKey(next)) {
                    queue.add(known.get(next));
                }
            }
        }
        return Optional.ofNullable(firstHop.get(destination));
    }

    /** Where the known stairs of a floor lead. */
    public static List<Place> exits(FloorView floor) {
        return stairs(floor).map(mark -> Place.parse(mark.subject())).distinct().toList();
    }

    /** Any known staircase from this floor to that one. */
    public static Goal leadingTo(FloorView floor, Place place) {
        BitSet tiles = new BitSet();
        String written = place.toString();
        stairs(floor)
                .filter(mark -> mark.subject().equals(written))
                .forEach(mark -> tiles.set(floor.size().index(mark.pos())));
        return tiles::get;
    }

    static boolean staysInBranch(FloorView floor, Landmark stairs) {
        return !stairs.subject().isEmpty()
                && Place.parse(stairs.subject()).branch().equals(floor.place().branch());
    }

    private static Stream<Landmark> stairs(FloorView floor) {
        return floor.landmarks(Landmark.Kind.STAIRS)
                .filter(mark -> !mark.subject().isEmpty());
    }
}
