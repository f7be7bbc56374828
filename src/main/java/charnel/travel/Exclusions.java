package charnel.travel;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.Exclusion;
import charnel.protocol.FloorView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The places that the player has told travel to keep out of. */
public final class Exclusions {
    private final Map<Place, Map<Pos, Integer>> radii = new LinkedHashMap<>();
    private @Nullable Consumer<List<Exclusion>> keeper;
    private BitSet covered = new BitSet();
    private @Nullable Place coveredPlace;
    private int coveredRevision;

    /** Restores saved exclusions, and passes every later change to {@code keeper} to be saved. */
    public void resume(List<Exclusion> earlier, Consumer<List<Exclusion>> keeper) {
        for (Exclusion exclusion : earlier) {
            on(exclusion.place()).put(exclusion.centre(), exclusion.radius());
        }
        coveredPlace = null;
        this.keeper = keeper;
    }

    /** Cycles a tile's exclusion: all in sight of it, the tile alone, none. Returns a message for the player. */
    public String cycle(Place place, Pos centre) {
        Integer radius = on(place).compute(centre, (tile, was) -> narrowed(was));
        changed();
        if (radius == null) {
            return "The exclusion is lifted.";
        }
        return radius > 0 ? "Travel will keep out of sight of this tile." : "Travel will keep off this tile alone.";
    }

    public void clear(Place place) {
        radii.remove(place);
        changed();
    }

    public boolean hasAny(Place place) {
        return !radii.getOrDefault(place, Map.of()).isEmpty();
    }

    public boolean isCentre(Place place, Pos pos) {
        return radii.getOrDefault(place, Map.of()).containsKey(pos);
    }

    public boolean covers(FloorView floor, Pos pos) {
        return floor.size().contains(pos) && tiles(floor).get(floor.size().index(pos));
    }

    BitSet tiles(FloorView floor) {
        if (!floor.place().equals(coveredPlace) || floor.revision() != coveredRevision) {
            coveredPlace = floor.place();
            coveredRevision = floor.revision();
            covered = new BitSet();
            // Unseen tiles may be open, so they do not block sight.
            IntPredicate opaque = tile ->
                    floor.terrain(tile) != Terrain.UNSEEN && floor.terrain(tile).blocksSight();
            radii.getOrDefault(floor.place(), Map.of()).forEach((centre, radius) -> {
                if (floor.size().contains(centre)) {
                    covered.or(FieldOfView.from(centre, radius, floor.size(), opaque));
                }
            });
        }
        return covered;
    }

    private static @Nullable Integer narrowed(@Nullable Integer radius) {
        if (radius == null) {
            return FieldOfView.RADIUS;
        }
        return radius > 0 ? 0 : null;
    }

    private Map<Pos, Integer> on(Place place) {
        return radii.computeIfAbsent(place, key -> new LinkedHashMap<>());
    }

    private void changed() {
        coveredPlace = null;
        if (keeper != null) {
            List<Exclusion> all = new ArrayList<>();
            radii.forEach(
                    (place, floor) -> floor.forEach((centre, radius) -> all.add(new Exclusion(place, centre, radius))));
            keeper.accept(all);
        }
    }
}
