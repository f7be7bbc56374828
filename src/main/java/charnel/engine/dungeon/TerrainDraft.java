package charnel.engine.dungeon;

import charnel.content.basic.Terrain;
import charnel.engine.world.TerrainGrid;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.BitSet;
import java.util.Collection;

/**
 * The terrain of a floor while it is being built. Its outer wall, and whatever has been fixed, cannot be painted over.
 */
final class TerrainDraft {
    final TerrainGrid ground;
    final Size size;
    /** All but the outer wall. */
    final Rect bounds;

    private final BitSet fixed = new BitSet();
    private final BitSet shut = new BitSet();

    TerrainDraft(TerrainGrid ground) {
        this.ground = ground;
        this.size = ground.size();
        this.bounds = new Rect(1, 1, size.width() - 2, size.height() - 2);
        fixed.set(0, size.area());
        for (int row = 1; row < size.height() - 1; row++) {
            fixed.clear(row * size.width() + 1, (row + 1) * size.width() - 1);
        }
    }

    static TerrainDraft ofRock(Size size) {
        return new TerrainDraft(new TerrainGrid(size, Terrain.WALL));
    }

    Terrain at(Pos pos) {
        return ground.at(pos);
    }

    boolean isFree(Pos pos) {
        return size.contains(pos) && isFree(size.index(pos));
    }

    boolean isFree(int index) {
        return !fixed.get(index);
    }

    /** Whether a tile belongs to the paths that must all be joined. */
    boolean isPath(int index) {
        return ground.at(index).isPath() && !shut.get(index);
    }

    void paint(Pos pos, Terrain terrain) {
        if (isFree(pos)) {
            ground.set(pos, terrain);
        }
    }

    void paint(Collection<Pos> tiles, Terrain terrain) {
        for (Pos pos : tiles) {
            paint(pos, terrain);
        }
    }

    /** Makes a path, by fording water or cutting through trees where those are in the way. */
    void dig(int index) {
        if (isFree(index) && !isPath(index)) {
            ground.set(
                    index,
                    switch (ground.at(index)) {
                        case DEEP_WATER -> Terrain.SHALLOW_WATER;
                        case TREE -> Terrain.GRASS;
                        default -> Terrain.FLOOR;
                    });
        }
    }

    void fix(Pos pos) {
        fixed.set(size.index(pos));
    }

    /** Fixes a tile that is meant to be out of reach, and all around it. */
    void shutAway(Pos pos) {
        shut.set(size.index(pos));
        for (Pos near : pos.square(1)) {
            fix(near);
        }
    }

    /** The differences between a tile's index and those of its four straight neighbours. */
    int[] straightSteps() {
        return new int[] {-size.width(), 1, size.width(), -1};
    }

    int countPaths() {
        int count = 0;
        for (int index = 0; index < size.area(); index++) {
            count += isPath(index) ? 1 : 0;
        }
        return count;
    }
}
