package charnel.travel;

import charnel.content.basic.Place;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How far off each known tile of each known floor is, by the stairs and the ground that the hero remembers. */
public final class Remoteness {
    private static final Distance NO_WAY = new Distance(Integer.MAX_VALUE, DistanceMap.UNREACHABLE);

    private final Map<Place, Reach> floors = new HashMap<>();

    /** The staircases to take, and then the steps from the last of them. */
    public record Distance(int stairs, int steps) implements Comparable<Distance> {
        @Override
        public int compareTo(Distance other) {
            return stairs == other.stairs ? Integer.compare(steps, other.steps) : Integer.compare(stairs, other.stairs);
        }
    }

    private record Reach(FloorView floor, int stairs, DistanceMap steps) {}

    public Remoteness(View view) {
        Map<Place, FloorView> unreached = new HashMap<>();
        view.floors().forEach(floor -> unreached.put(floor.place(), floor));
        unreached.remove(view.floor().place());
        Deque<Reach> queue = new ArrayDeque<>(
                List.of(reach(view.floor(), 0, List.of(view.hero().pos()))));
        while (!queue.isEmpty()) {
            Reach from = queue.remove();
            floors.put(from.floor().place(), from);
            for (Place place : Stairways.exits(from.floor())) {
                FloorView next = unreached.remove(place);
                if (next != null) {
                    Goal back = Stairways.leadingTo(next, from.floor().place());
                    List<Pos> arrivals = next.landmarks().stream()
                            .map(Landmark::pos)
                            .filter(pos -> back.isMetAt(next.size().index(pos)))
                            .toList();
                    queue.add(reach(next, from.stairs() + 1, arrivals));
                }
            }
        }
    }

    /** With no tile, it is the far end of that floor. What cannot be stood on is one step past its nearest neighbour. */
    public Distance to(Place place, @Nullable Pos tile) {
        Reach reach = floors.get(place);
        if (reach == null) {
            return NO_WAY;
        }
        if (tile == null) {
            return new Distance(reach.stairs(), DistanceMap.UNREACHABLE);
        }
        DistanceMap steps = reach.steps();
        return new Distance(
                reach.stairs(),
                steps.reaches(tile)
                        ? steps.at(tile)
                        : tile.neighbours().stream()
                                .filter(steps::reaches)
                                .mapToInt(next -> steps.at(next) + 1)
                                .min()
                                .orElse(DistanceMap.UNREACHABLE));
    }

    private static Reach reach(FloorView floor, int stairs, List<Pos> starts) {
        return new Reach(
                floor,
                stairs,
                DistanceMap.from(starts, floor.size(), pos -> floor.terrain(pos).isWalkable()));
    }
}
