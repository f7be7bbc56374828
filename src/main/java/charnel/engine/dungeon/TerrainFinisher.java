package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.grid.Direction;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The passes that make any floor good to move through: no pockets, no long ways round, no stubs, and some doors. */
final class TerrainFinisher {
    private static final int SMALLEST_REGION = 8;
    private static final int SHORTCUT_TRIES = 6;
    private static final int LONGEST_SHORTCUT = 6;
    private static final int LEAST_SAVING = 15;
    private static final int SHORT_WAY_ROUND = 7;

    private TerrainFinisher() {}

    /** Fills each region that is too small to be worth a tunnel with whatever surrounds it. */
    static void fillPockets(TerrainDraft draft) {
        Regions regions = new Regions(draft);
        for (int index = 0; index < draft.size.area(); index++) {
            int region = regions.at(index);
            if (region != Regions.NONE && regions.area(region) < SMALLEST_REGION && draft.isFree(index)) {
                draft.ground.set(index, draft.ground.at(index - 1));
            }
        }
    }

    /** Cuts through where two paths lie close together but a long walk apart. */
    static void cutShortcuts(TerrainDraft draft, Rng rng) {
        List<Pos> paths = draft.ground.find(Terrain::isPath);
        for (int tries = 0, misses = 0; tries < SHORTCUT_TRIES && misses < 2; tries++) {
            DistanceMap walk = TerrainQueries.walk(draft.ground, rng.pick(paths));
            Cut best = null;
            for (Pos start : paths) {
                best = better(
                        better(best, cut(draft, walk, start, Direction.EAST)),
                        cut(draft, walk, start, Direction.SOUTH));
            }
            misses += best == null ? 1 : 0;
            for (int step = 1; best != null && step <= best.length(); step++) {
                draft.dig(draft.size.index(
                        best.start().plus(best.way().dx() * step, best.way().dy() * step)));
            }
        }
    }

    private static @Nullable Cut cut(TerrainDraft draft, DistanceMap walk, Pos start, Direction way) {
        int step = way.dy() * draft.size.width() + way.dx();
        int index = draft.size.index(start) + step;
        int length = 0;
        for (; length < LONGEST_SHORTCUT && draft.isFree(index) && !draft.isPath(index); index += step) {
            length++;
        }
        if (length == 0 || !draft.isPath(index)) {
            return null;
        }
        int saving = Math.abs(walk.at(start) - walk.at(draft.size.pos(index))) - 2 * length;
        return saving < LEAST_SAVING ? null : new Cut(start, way, length, saving);
    }

    private static @Nullable Cut better(@Nullable Cut one, @Nullable Cut other) {
        return one == null || (other != null && other.saving() > one.saving()) ? other : one;
    }

    /** Walls up corridors that lead nowhere. */
    static void closeDeadEnds(TerrainDraft draft) {
        Deque<Pos> suspects = new ArrayDeque<>(draft.ground.find(TerrainQueries::isPlain));
        while (!suspects.isEmpty()) {
            Pos pos = suspects.remove();
            if (draft.isFree(pos)
                    && TerrainQueries.isPlain(draft.at(pos))
                    && wallsBeside(draft, pos) >= 3
                    && TerrainQueries.pathsAround(draft.ground, pos) <= 2
                    && TerrainQueries.isSpare(draft.ground, pos)) {
                draft.paint(pos, Terrain.WALL);
                suspects.addAll(pos.neighbours());
            }
        }
    }

    private static int wallsBeside(TerrainDraft draft, Pos pos) {
        int walls = 0;
        for (Direction direction : Direction.STRAIGHT) {
            walls += draft.at(pos.plus(direction)) == Terrain.WALL ? 1 : 0;
        }
        return walls;
    }

    static void hangDoors(TerrainDraft draft, int percent, Rng rng) {
        for (Pos pos : draft.ground.find(TerrainQueries::isPlain)) {
            boolean doorway = isDoorway(draft, pos, 1, 0) || isDoorway(draft, pos, 0, 1);
            if (doorway && !isNearDoor(draft, pos) && rng.percent(percent)) {
                draft.paint(pos, Terrain.CLOSED_DOOR);
            }
        }
    }

    /** Whether a way through runs along this axis between two walls, and opens into a room. */
    private static boolean isDoorway(TerrainDraft draft, Pos pos, int dx, int dy) {
        return draft.at(pos.plus(dy, dx)) == Terrain.WALL
                && draft.at(pos.plus(-dy, -dx)) == Terrain.WALL
                && draft.at(pos.plus(dx, dy)).isGround()
                && draft.at(pos.plus(-dx, -dy)).isGround()
                && (TerrainQueries.pathsAround(draft.ground, pos.plus(2 * dx, 2 * dy)) >= 5
                        || TerrainQueries.pathsAround(draft.ground, pos.plus(-2 * dx, -2 * dy)) >= 5)
                && TerrainQueries.pathsAround(draft.ground, pos) >= 3
                && !hasWayRound(draft, pos, dx, dy);
    }

    /** A gap between two pillars looks like a doorway, but a door in it would shut nothing out. */
    private static boolean hasWayRound(TerrainDraft draft, Pos pos, int dx, int dy) {
        int gap = draft.size.index(pos);
        return DistanceMap.within(
                        SHORT_WAY_ROUND,
                        List.of(pos.plus(dx, dy)),
                        draft.size,
                        index -> index != gap && draft.ground.at(index).isGround())
                .reaches(pos.plus(-dx, -dy));
    }

    private static boolean isNearDoor(TerrainDraft draft, Pos pos) {
        return pos.square(2).stream().anyMatch(near -> draft.at(near) == Terrain.CLOSED_DOOR);
    }

    private record Cut(Pos start, Direction way, int length, int saving) {}
}
