package charnel.travel;

import charnel.content.basic.Terrain;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.FloorView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The tiles of a floor that have been in sight. They are fewer than those known, once the floor has been mapped by magic. */
final class SeenTiles {
    private final FloorView floor;
    private final BitSet seen = new BitSet();

    SeenTiles(FloorView floor) {
        this.floor = floor;
        Size size = floor.size();
        List<Pos> vantages = new ArrayList<>();
        for (int tile = 0; tile < size.area(); tile++) {
            if (!floor.terrain(tile).blocksShots() && floor.isTrodden(size.pos(tile))) {
                vantages.add(size.pos(tile));
            }
        }
        for (int tile = 0; tile < size.area(); tile++) {
            if (!seen.get(tile) && floor.terrain(tile) != Terrain.UNSEEN && floor.terrain(tile) != Terrain.WALL) {
                lookFor(size.pos(tile), vantages);
            }
        }
    }

    /**
     * Field of view is slow, so it is computed only from the nearest trodden tiles, until one of them sees this tile.
     */
    private void lookFor(Pos doubtful, List<Pos> unused) {
        while (!seen.get(floor.size().index(doubtful))) {
            Pos nearest = null;
            for (Pos vantage : unused) {
                if (nearest == null || vantage.distanceTo(doubtful) < nearest.distanceTo(doubtful)) {
                    nearest = vantage;
                }
            }
            if (nearest == null || nearest.distanceTo(doubtful) > FieldOfView.RADIUS) {
                return;
            }
            unused.remove(nearest);
            lookFrom(nearest);
        }
    }

    boolean isOf(FloorView other) {
        return floor.place().equals(other.place());
    }

    void lookFrom(Pos pos) {
        seen.or(FieldOfView.from(
                pos,
                FieldOfView.RADIUS,
                floor.size(),
                tile -> floor.terrain(tile).blocksSight()));
    }

    boolean hasSeen(int tile) {
        return seen.get(tile);
    }
}
