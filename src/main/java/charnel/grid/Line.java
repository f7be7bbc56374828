package charnel.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The tiles that a shot passes over. */
public final class Line {
    private static final int STEPS_PER_TILE = 64;

    /**
     * Where within its tile a shot may start, nearest the centre first. The later ones slip past corners and
     * bystanders.
     */
    private static final List<Integer> OFFSETS = List.of(32, 31, 16, 48, 0, 63);

    private Line() {}

    /**
     * A line of the given length from beside the origin, through the target and on. It avoids obstacles short of the
     * target where any line can, and is the most direct line where none can.
     */
    public static List<Pos> through(Pos origin, Pos target, int length, Predicate<Pos> obstacle) {
        return clear(origin, target, length, obstacle).orElseGet(() -> trace(origin, target, length, OFFSETS.get(0)));
    }

    /** Such a line, only if nothing short of the target is in its way. */
    public static Optional<List<Pos>> clear(Pos origin, Pos target, int length, Predicate<Pos> obstacle) {
        int distance = origin.distanceTo(target);
        for (int offset : OFFSETS) {
            int step = 1;
            while (step < distance && !obstacle.test(tile(origin, target, step, offset))) {
                step++;
            }
            if (step >= distance) {
                return Optional.of(trace(origin, target, length, offset));
            }
        }
        return Optional.empty();
    }

    private static List<Pos> trace(Pos origin, Pos target, int length, int offset) {
        List<Pos> tiles = new ArrayList<>();
        for (int step = 1; step <= length && !origin.equals(target); step++) {
            tiles.add(tile(origin, target, step, offset));
        }
        return tiles;
    }

    private static Pos tile(Pos origin, Pos target, int step, int offset) {
        int distance = origin.distanceTo(target);
        return origin.plus(
                advance(target.x() - origin.x(), step, distance, offset),
                advance(target.y() - origin.y(), step, distance, offset));
    }

    private static int advance(int delta, int step, int distance, int offset) {
        return Integer.signum(delta)
                * ((Math.abs(delta) * step * STEPS_PER_TILE + offset * distance) / (distance * STEPS_PER_TILE));
    }
}
