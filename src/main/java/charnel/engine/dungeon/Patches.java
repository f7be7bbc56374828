package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.Design;
import charnel.content.Terrain;
import charnel.grid.Direction;
import charnel.grid.Pos;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lays a design's water, grass, ice, rubble and furnishings over a floor. */
final class Patches {
    private static final int SCATTER_TRIES = 30;

    private Patches() {}

    /** Pools and rivers may cut paths, so they come before the floor is joined up. */
    static void pour(Canvas canvas, List<Design.Patch> patches, Rng rng) {
        List<Pos> land = canvas.ground.find(Survey::isPlain);
        for (Design.Patch patch : patches) {
            boolean pool = patch.spread() == Design.Spread.POOL;
            for (int i = pool || patch.spread() == Design.Spread.RIVER ? count(patch, rng) : 0;
                    i > 0 && !land.isEmpty();
                    i--) {
                lay(
                        canvas,
                        patch,
                        pool ? Rect.blot(rng.pick(land), patch.size(), rng) : river(canvas, patch.size(), rng));
            }
        }
    }

    /** Single tiles go only where they cut nothing off, so they come after. */
    static void furnish(Canvas canvas, List<Design.Patch> patches, Rng rng) {
        List<Pos> land = canvas.ground.find(Survey::isPlain);
        for (Design.Patch patch : patches) {
            boolean lining = patch.spread() == Design.Spread.LINING;
            int wanted = lining || patch.spread() == Design.Spread.SCATTER ? count(patch, rng) : 0;
            for (int tries = wanted * SCATTER_TRIES; tries > 0 && wanted > 0; tries--) {
                Pos pos = rng.pick(land);
                if (canvas.isFree(pos)
                        && (lining ? isAgainstWall(canvas, pos) : Survey.isInTheOpen(canvas.ground, pos))) {
                    canvas.paint(pos, patch.terrain());
                    wanted--;
                }
            }
        }
    }

    private static int count(Design.Patch patch, Rng rng) {
        return patch.percent() == 0 || rng.percent(patch.percent())
                ? patch.count().roll(rng)
                : 0;
    }

    private static boolean isAgainstWall(Canvas canvas, Pos pos) {
        int walls = 0;
        for (Pos near : pos.neighbours()) {
            walls += canvas.at(near) == Terrain.WALL ? 1 : 0;
        }
        int paths = Survey.pathsAround(canvas.ground, pos);
        return walls + paths == 8 && (walls == 3 || walls == 5) && Survey.isSpare(canvas.ground, pos);
    }

    private static void lay(Canvas canvas, Design.Patch patch, Set<Pos> tiles) {
        Terrain rim = patch.rim();
        for (Pos pos : tiles) {
            if (patch.spread() == Design.Spread.RIVER || canvas.at(pos).isGround()) {
                canvas.paint(pos, patch.terrain());
                for (Direction direction : Direction.STRAIGHT) {
                    if (rim != null && Survey.isPlain(canvas.at(pos.plus(direction)))) {
                        canvas.paint(pos.plus(direction), rim);
                    }
                }
            }
        }
    }

    private static Set<Pos> river(Canvas canvas, int width, Rng rng) {
        Set<Pos> tiles = new LinkedHashSet<>();
        int x = rng.between(canvas.size.width() / 4, canvas.size.width() * 3 / 4);
        int drift = 0;
        for (int y = 0; y < canvas.size.height(); y++) {
            drift = rng.oneIn(3) ? rng.between(-1, 1) : drift;
            tiles.addAll(new Rect(Math.min(x, x + drift), y, width + Math.abs(drift), 1).tiles());
            x += drift;
        }
        return tiles;
    }
}
