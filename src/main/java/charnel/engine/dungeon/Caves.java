package charnel.engine.dungeon;

import charnel.chance.Rng;

/** Noise, smoothed by letting each tile take after its neighbours. */
final class Caves {
    private static final int OPEN_PERCENT = 52;
    private static final int SMOOTHINGS = 3;
    private static final int MAJORITY = 5;

    private Caves() {}

    static void carve(Canvas canvas, Rng rng) {
        boolean[] open = new boolean[canvas.size.area()];
        for (int index = 0; index < open.length; index++) {
            open[index] = canvas.isFree(index) && rng.percent(OPEN_PERCENT);
        }
        for (int pass = 0; pass < SMOOTHINGS; pass++) {
            open = smoothed(canvas, open);
        }
        for (int index = 0; index < open.length; index++) {
            if (open[index]) {
                canvas.dig(index);
            }
        }
    }

    private static boolean[] smoothed(Canvas canvas, boolean[] open) {
        int width = canvas.size.width();
        int[] block = {-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1};
        boolean[] next = new boolean[open.length];
        for (int index = 0; index < open.length; index++) {
            if (canvas.isFree(index)) {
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
