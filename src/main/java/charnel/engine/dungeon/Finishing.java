package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.Terrain;
import charnel.grid.Direction;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The passes that make any floor good to move through: no pockets, no long ways round, no stubs, and some doors. */
final class Finishing {
    private static final int SMALLEST_REGION = 8;
    private static final int SHORTCUT_TRIES = 6;
    private static final int LONGEST_SHORTCUT = 6;
    private static final int LEAST_SAVING = 15;
    private static final int SHORT_WAY_ROUND = 7;

    private Finishing() {}

    /** Fills each region that is too small to be worth a tunnel with whatever surrounds it. */
    static void fillPockets(Canvas canvas) {
        Regions regions = new Regions(canvas);
        for (int index = 0; index < canvas.size.area(); index++) {
            int region = regions.at(index);
            if (region != Regions.NONE && regions.area(region) < SMALLEST_REGION && canvas.isFree(index)) {
                canvas.ground.set(index, canvas.ground.at(index - 1));
            }
        }
    }

    /** Cuts through where two paths lie close together but a long walk apart. */
    static void cutShortcuts(Canvas canvas, Rng rng) {
        List<Pos> paths = canvas.ground.find(Terrain::isPath);
        for (int tries = 0, misses = 0; tries < SHORTCUT_TRIES && misses < 2; tries++) {
            DistanceMap walk = Survey.walk(canvas.ground, rng.pick(paths));
            Cut best = null;
            for (Pos start : paths) {
                best = better(
                        better(best, cut(canvas, walk, start, Direction.EAST)),
                        cut(canvas, walk, start, Direction.SOUTH));
            }
            misses += best == null ? 1 : 0;
            for (int step = 1; best != null && step <= best.length(); step++) {
                canvas.dig(canvas.size.index(
                        best.start().plus(best.way().dx() * step, best.way().dy() * step)));
            }
        }
    }

    private static @Nullable Cut cut(Canvas canvas, DistanceMap walk, Pos start, Direction way) {
        int step = way.dy() * canvas.size.width() + way.dx();
        int index = canvas.size.index(start) + step;
        int length = 0;
        for (; length < LONGEST_SHORTCUT && canvas.isFree(index) && !canvas.isPath(index); index += step) {
            length++;
        }
        if (length == 0 || !canvas.isPath(index)) {
            return null;
        }
        int saving = Math.abs(walk.at(start) - walk.at(canvas.size.pos(index))) - 2 * length;
        return saving < LEAST_SAVING ? null : new Cut(start, way, length, saving);
    }

    private static @Nullable Cut better(@Nullable Cut one, @Nullable Cut other) {
        return one == null || (other != null && other.saving() > one.saving()) ? other : one;
    }

    /** Walls up corridors that lead nowhere. */
    static void closeDeadEnds(Canvas canvas) {
        Deque<Pos> suspects = new ArrayDeque<>(canvas.ground.find(Survey::isPlain));
        while (!suspects.isEmpty()) {
            Pos pos = suspects.remove();
            if (canvas.isFree(pos)
                    && Survey.isPlain(canvas.at(pos))
                    && wallsBeside(canvas, pos) >= 3
                    && Survey.pathsAround(canvas.ground, pos) <= 2
                    && Survey.isSpare(canvas.ground, pos)) {
                canvas.paint(pos, Terrain.WALL);
                suspects.addAll(pos.neighbours());
            }
        }
    }

    private static int wallsBeside(Canvas canvas, Pos pos) {
        int walls = 0;
        for (Direction direction : Direction.STRAIGHT) {
            walls += canvas.at(pos.plus(direction)) == Terrain.WALL ? 1 : 0;
        }
        return walls;
    }

    static void hangDoors(Canvas canvas, int percent, Rng rng) {
        for (Pos pos : canvas.ground.find(Survey::isPlain)) {
            boolean doorway = isDoorway(canvas, pos, 1, 0) || isDoorway(canvas, pos, 0, 1);
            if (doorway && !isNearDoor(canvas, pos) && rng.percent(percent)) {
                canvas.paint(pos, Terrain.CLOSED_DOOR);
            }
        }
    }

    /** Whether a way through runs along this axis between two walls, and opens into a room. */
    private static boolean isDoorway(Canvas canvas, Pos pos, int dx, int dy) {
        return canvas.at(pos.plus(dy, dx)) == Terrain.WALL
                && canvas.at(pos.plus(-dy, -dx)) == Terrain.WALL
                && canvas.at(pos.plus(dx, dy)).isGround()
                && canvas.at(pos.plus(-dx, -dy)).isGround()
                && (Survey.pathsAround(canvas.ground, pos.plus(2 * dx, 2 * dy)) >= 5
                        || Survey.pathsAround(canvas.ground, pos.plus(-2 * dx, -2 * dy)) >= 5)
                && Survey.pathsAround(canvas.ground, pos) >= 3
                && !hasWayRound(canvas, pos, dx, dy);
    }

    /** A gap between two pillars looks like a doorway, but a door in it would shut nothing out. */
    private static boolean hasWayRound(Canvas canvas, Pos pos, int dx, int dy) {
        int gap = canvas.size.index(pos);
        return DistanceMap.within(
                        SHORT_WAY_ROUND,
                        List.of(pos.plus(dx, dy)),
                        canvas.size,
                        index -> index != gap && canvas.ground.at(index).isGround())
                .reaches(pos.plus(-dx, -dy));
    }

    private static boolean isNearDoor(Canvas canvas, Pos pos) {
        for (Pos near : pos.square(2)) {
            if (canvas.at(near) == Terrain.CLOSED_DOOR) {
                return true;
            }
        }
        return false;
    }

    private record Cut(Pos start, Direction way, int length, int saving) {}
}
