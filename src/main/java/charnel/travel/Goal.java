package charnel.travel;

import charnel.grid.Pos;
import charnel.grid.Size;

/** The tiles at which a walk may end, by {@link Size#index}. */
public interface Goal {
    boolean isMetAt(int tile);

    static Goal at(Pos pos, Size size) {
        int index = size.index(pos);
        return tile -> tile == index;
    }

    static Goal beside(Pos pos, Size size) {
        return tile -> size.pos(tile).distanceTo(pos) <= 1;
    }
}
