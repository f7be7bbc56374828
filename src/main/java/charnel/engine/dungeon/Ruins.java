package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;

/** One great cavern, with streets between buildings that are falling down. */
final class Ruins {
    private static final int TRIES = 160;
    private static final int DEEPEST_BAY = 3;

    private Ruins() {}

    static void carve(TerrainDraft draft, Rng rng) {
        hollow(draft, Terrain.FLOOR, rng);
        List<Rect> buildings = new ArrayList<>();
        for (int tries = 0; tries < TRIES; tries++) {
            Rect building = draft.bounds.somewhere(rng.between(6, 12), rng.between(5, 7), rng);
            if (!building.grown(rng.between(1, 2)).overlapsAny(buildings)) {
                buildings.add(building);
                raise(draft, building, rng.oneIn(2) ? 0 : 22, rng);
            }
        }
    }

    private static void raise(TerrainDraft draft, Rect building, int decayPercent, Rng rng) {
        for (Pos pos : building.tiles()) {
            if (building.inset(pos) > 0) {
                draft.paint(pos, Terrain.FLOOR);
            } else {
                draft.paint(
                        pos,
                        rng.percent(decayPercent) && draft.at(pos) != Terrain.WALL ? Terrain.RUBBLE : Terrain.WALL);
            }
        }
    }

    /** Fills the draft, but for its corners and an uneven margin of rock. */
    static void hollow(TerrainDraft draft, Terrain filling, Rng rng) {
        Rect bounds = draft.bounds;
        int[] top = shore(bounds.width(), rng);
        int[] bottom = shore(bounds.width(), rng);
        int[] left = shore(bounds.height(), rng);
        int[] right = shore(bounds.height(), rng);
        for (Pos pos : bounds.tiles()) {
            int x = pos.x() - bounds.x();
            int y = pos.y() - bounds.y();
            int across = Math.min(x - left[y], bounds.width() - 1 - x - right[y]);
            int down = Math.min(y - top[x], bounds.height() - 1 - y - bottom[x]);
            if (across >= 0 && down >= 0 && across + 2 * down >= 5) {
                draft.paint(pos, filling);
            }
        }
    }

    private static int[] shore(int length, Rng rng) {
        int[] depths = new int[length];
        for (int i = 1; i < length; i++) {
            depths[i] = Math.max(0, Math.min(DEEPEST_BAY, depths[i - 1] + (i % 2 == 0 ? rng.between(-1, 1) : 0)));
        }
        return depths;
    }
}
