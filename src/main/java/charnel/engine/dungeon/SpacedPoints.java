package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;

/** Points that look random but do not bunch. */
final class SpacedPoints {
    private static final int CANDIDATES = 12;

    private SpacedPoints() {}

    /** Each point is the one, of several tried, that lies farthest from those before it. */
    static List<Pos> apart(Rect area, int count, Rng rng) {
        List<Pos> points = new ArrayList<>();
        while (points.size() < count) {
            Pos best = area.anyTile(rng);
            for (int tries = 1; tries < CANDIDATES; tries++) {
                Pos candidate = area.anyTile(rng);
                best = clearance(candidate, points) > clearance(best, points) ? candidate : best;
            }
            points.add(best);
        }
        return points;
    }

    private static double clearance(Pos pos, List<Pos> points) {
        double least = Double.MAX_VALUE;
        for (Pos point : points) {
            least = Math.min(least, onScreen(pos, point));
        }
        return least;
    }

    /** A distance as it looks in a terminal, whose cells are taller than they are wide. */
    static double onScreen(Pos one, Pos other) {
        double across = (one.x() - other.x()) * 0.7;
        double down = one.y() - other.y();
        return Math.sqrt(across * across + down * down);
    }
}
