package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.content.floor.FloorDesign;
import charnel.grid.Direction;
import charnel.grid.Pos;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lays a design's water, grass, ice, rubble and furnishings over a floor. */
final class TerrainPatches {
    private static final int SCATTER_TRIES = 30;

    private TerrainPatches() {}

    /** Pools and rivers may cut paths, so they come before the floor is joined up. */
    static void pour(TerrainDraft draft, List<FloorDesign.Patch> patches, Rng rng) {
        List<Pos> land = draft.ground.find(TerrainQueries::isPlain);
        for (FloorDesign.Patch patch : patches) {
            boolean pool = patch.spread() == FloorDesign.Spread.POOL;
            for (int i = pool || patch.spread() == FloorDesign.Spread.RIVER ? count(patch, rng) : 0;
                    i > 0 && !land.isEmpty();
                    i--) {
                lay(
                        draft,
                        patch,
                        pool ? Rect.blot(rng.pick(land), patch.size(), rng) : river(draft, patch.size(), rng));
            }
        }
    }

    /** Single tiles go only where they cut nothing off, so they come after. */
    static void furnish(TerrainDraft draft, List<FloorDesign.Patch> patches, Rng rng) {
        List<Pos> land = draft.ground.find(TerrainQueries::isPlain);
        for (FloorDesign.Patch patch : patches) {
            boolean lining = patch.spread() == FloorDesign.Spread.LINING;
            int wanted = lining || patch.spread() == FloorDesign.Spread.SCATTER ? count(patch, rng) : 0;
            for (int tries = wanted * SCATTER_TRIES; tries > 0 && wanted > 0; tries--) {
                Pos pos = rng.pick(land);
                if (draft.isFree(pos)
                        && (lining ? isAgainstWall(draft, pos) : TerrainQueries.isInTheOpen(draft.ground, pos))) {
                    draft.paint(pos, patch.terrain());
                    wanted--;
                }
            }
        }
    }

    private static int count(FloorDesign.Patch patch, Rng rng) {
        return patch.percent() == 0 || rng.percent(patch.percent())
                ? patch.count().roll(rng)
                : 0;
    }

    private static boolean isAgainstWall(TerrainDraft draft, Pos pos) {
        int walls = 0;
        for (Pos near : pos.neighbours()) {
            walls += draft.at(near) == Terrain.WALL ? 1 : 0;
        }
        int paths = TerrainQueries.pathsAround(draft.ground, pos);
        return walls + paths == 8 && (walls == 3 || walls == 5) && TerrainQueries.isSpare(draft.ground, pos);
    }

    private static void lay(TerrainDraft draft, FloorDesign.Patch patch, Set<Pos> tiles) {
        Terrain rim = patch.rim();
        for (Pos pos : tiles) {
            if (patch.spread() == FloorDesign.Spread.RIVER || draft.at(pos).isGround()) {
                draft.paint(pos, patch.terrain());
                for (Direction direction : Direction.STRAIGHT) {
                    if (rim != null && TerrainQueries.isPlain(draft.at(pos.plus(direction)))) {
                        draft.paint(pos.plus(direction), rim);
                    }
                }
            }
        }
    }

    private static Set<Pos> river(TerrainDraft draft, int width, Rng rng) {
        Set<Pos> tiles = new LinkedHashSet<>();
        int x = rng.between(draft.size.width() / 4, draft.size.width() * 3 / 4);
        int drift = 0;
        for (int y = 0; y < draft.size.height(); y++) {
            drift = rng.oneIn(3) ? rng.between(-1, 1) : drift;
            tiles.addAll(new Rect(Math.min(x, x + drift), y, width + Math.abs(drift), 1).tiles());
            x += drift;
        }
        return tiles;
    }
}
