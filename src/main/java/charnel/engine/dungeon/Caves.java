package charnel.engine.dungeon;

import charnel.chance.Rng;

/** Caves made by a cellular automaton: random noise, smoothed by each tile's neighbours. */
final class Caves {
    private static final int OPEN_PERCENT = 52;
    private static final int SMOOTHINGS = 3;
    private static final int MAJORITY = 5;

    private Caves() {}

    static void carve(TerrainDraft draft, Rng rng) {
        boolean[] open = new boolean[draft.size.area()];
        for (int index = 0; index < open.length; index++) {
            open[index] = draft.isFree(index) && rng.percent(OPEN_PERCENT);
        }
        for (int pass = 0; pass < SMOOTHINGS; pass++) {
            open = smoothed(draft, open);
        }
        for (int index = 0; index < open.length; index++) {
            if (open[index]) {
                draft.dig(index);
            }
        }
    }

    private static boolean[] smoothed(TerrainDraft draft, boolean[] open) {
        int width = draft.size.width();
        int[] block = {-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1};
        boolean[] next = new boolean[open.length];
        for (int index = 0; index < open.length; index++) {
            if (draft.isFree(index)) {
                int count = 0;
                for (int step : block) {
                    count += open[index + step] ? 1 : 0;
                }
                next[index] = count >= MAJORITY;
            }
        }
        return next;
    }
}
