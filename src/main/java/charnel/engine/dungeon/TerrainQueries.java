package charnel.engine.dungeon;

import charnel.content.basic.Terrain;
import charnel.engine.world.Level;
import charnel.engine.world.TerrainGrid;
import charnel.grid.Direction;
import charnel.grid.DistanceMap;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Queries on a floor's terrain: distances, sight, and which tiles can safely be blocked. */
public final class TerrainQueries {
    /** The neighbours of a tile, in order around it, starting with a straight one. */
    private static final Direction[] AROUND = {
        Direction.NORTH,
        Direction.NORTH_EAST,
        Direction.EAST,
        Direction.SOUTH_EAST,
        Direction.SOUTH,
        Direction.SOUTH_WEST,
        Direction.WEST,
        Direction.NORTH_WEST
    };

    private TerrainQueries() {}

    /** Ground with nothing built on it. */
    public static boolean isPlain(Terrain terrain) {
        return terrain == Terrain.FLOOR || terrain == Terrain.GRASS || terrain == Terrain.ICE;
    }

    /** The steps from a tile to every other, by paths alone. */
    public static DistanceMap walk(TerrainGrid ground, Pos from) {
        return DistanceMap.within(
                ground.size().area(),
                List.of(from),
                ground.size(),
                index -> ground.at(index).isPath());
    }

    /** The indices of the tiles in sight from one. */
    public static BitSet sight(TerrainGrid ground, Pos from) {
        return FieldOfView.from(
                from,
                FieldOfView.RADIUS,
                ground.size(),
                index -> ground.at(index).blocksSight());
    }

    static int pathsAround(TerrainGrid ground, Pos pos) {
        int count = 0;
        for (Direction direction : AROUND) {
            count += ground.at(pos.plus(direction)).isPath() ? 1 : 0;
        }
        return count;
    }

    /** Whether there is a way past on every side. */
    static boolean isInTheOpen(TerrainGrid ground, Pos pos) {
        return pathsAround(ground, pos) == AROUND.length;
    }

    /** Whether the paths beside a tile all join without it, so that blocking it cuts nothing off. */
    static boolean isSpare(TerrainGrid ground, Pos pos) {
        int count = AROUND.length;
        boolean[] open = new boolean[count];
        for (int i = 0; i < count; i++) {
            open[i] = ground.at(pos.plus(AROUND[i])).isPath();
        }
        // A diagonal step joins two straight neighbours, whatever is in the corner between them.
        for (int corner = 1; corner < count; corner += 2) {
            open[corner] |= open[corner - 1] && open[(corner + 1) % count];
        }
        int runs = 0;
        for (int i = 0; i < count; i++) {
            runs += open[i] && !open[(i + 1) % count] ? 1 : 0;
        }
        return runs <= 1;
    }

    /**
     * Where a hero stands on first coming to a floor: its staircase up, or else the roomy tile that is farthest from
     * the way on, or else before the gate of its vault.
     */
    public static Pos arrival(Level level) {
        TerrainGrid ground = level.ground;
        List<Pos> up = ground.find(terrain -> terrain == Terrain.STAIRS_UP);
        if (!up.isEmpty()) {
            return up.get(0);
        }
        List<Pos> down = ground.find(terrain -> terrain == Terrain.STAIRS_DOWN);
        if (!down.isEmpty()) {
            return farthestRoomyTile(ground, down.get(0));
        }
        Pos gate = Objects.requireNonNull(level.vault, "a floor with no stairs is an arena").gate;
        return ground.find(TerrainQueries::isPlain).stream()
                .filter(pos -> !level.isSealedIn(pos))
                .min(Comparator.comparingInt(gate::squaredDistanceTo))
                .orElseThrow();
    }

    /** Uses only terrain that traps and altars, which are added later, cannot change. */
    private static Pos farthestRoomyTile(TerrainGrid ground, Pos from) {
        DistanceMap steps = DistanceMap.within(
                ground.size().area(),
                List.of(from),
                ground.size(),
                index -> ground.at(index).isWalkable());
        Pos farthest = from;
        for (Pos pos : ground.find(TerrainQueries::isPlain)) {
            if (steps.reaches(pos) && steps.at(pos) > steps.at(farthest) && isRoomy(ground, pos)) {
                farthest = pos;
            }
        }
        return farthest;
    }

    private static boolean isRoomy(TerrainGrid ground, Pos pos) {
        return pos.neighbours().stream().allMatch(near -> ground.at(near).isGround());
    }
}
