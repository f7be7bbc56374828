package charnel.travel;

import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.FloorView;
import java.util.BitSet;

/** The tiles of a floor that have been in sight. They are fewer than those known, once the floor has been mapped by magic. */
final class Viewed {
    private final FloorView floor;
    private final BitSet viewed = new BitSet();

    Viewed(FloorView floor) {
        this.floor = floor;
        Size size = floor.size();
        for (int tile = 0; tile < size.area(); tile++) {
            if (!floor.terrain(tile).blocksShots() && floor.isTrodden(size.pos(tile))) {
                lookFrom(size.pos(tile));
            }
        }
    }

    boolean isOf(FloorView other) {
        return floor.place().equals(other.place());
    }

    void lookFrom(Pos pos) {
        viewed.or(FieldOfView.from(
                pos,
                FieldOfView.RADIUS,
                floor.size(),
                tile -> floor.terrain(tile).blocksSight()));
    }

    boolean hasViewed(int tile) {
        return viewed.get(tile);
    }
}
