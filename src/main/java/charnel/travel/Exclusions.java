package charnel.travel;

import charnel.content.Place;
import charnel.content.Terrain;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The places that the player has told travel to keep out of. */
public final class Exclusions {
    private final Map<Place, Map<Pos, Integer>> radii = new HashMap<>();
    private BitSet covered = new BitSet();
    private @Nullable Place coveredPlace;
    private int coveredRevision;

    /** Excludes all in sight of a tile; asked again, the tile alone; and then nothing. Says which. */
    public String cycle(Place place, Pos centre) {
        Map<Pos, Integer> floor = radii.computeIfAbsent(place, key -> new LinkedHashMap<>());
        Integer radius = floor.get(centre);
        coveredPlace = null;

        if (radius == null) {
            floor.put(centre, FieldOfView.RADIUS);
            return "Travel will keep out of sight of this tile.";
        }
        if (radius > 0) {
            floor.put(centre, 0);
            return "Travel will keep off this tile alone.";
        }
        floor.remove(centre);
        return "The exclusion is lifted.";
    }

    public void clear(Place place) {
        radii.remove(place);
        coveredPlace = null;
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
            // What is unseen may be open, so it casts no shadow.
            IntPredicate opaque = tile ->
                    floor.terrain(tile) != Terrain.UNSEEN && floor.terrain(tile).blocksSight();
            radii.getOrDefault(floor.place(), Map.of())
                    .forEach((centre, radius) -> covered.or(FieldOfView.from(centre, radius, floor.size(), opaque)));
        }
        return covered;
    }
}
