package charnel.engine.measure;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;

/** How long things take, in tenths of a turn. */
public final class Delays {
    public static final int TURN = 10;

    private static final int NORMAL_SPEED = 10;
    private static final int SLOWEST_SPEED = 3;
    private static final int ROUGH_GOING = 4;
    private static final int QUICKEST_STEP = 4;

    private Delays() {}

    /** An action's delay for a body with these stats. */
    public static int of(int delay, Stats stats) {
        int speed = Math.max(SLOWEST_SPEED, NORMAL_SPEED + stats.get(Stat.SPEED));
        return Math.max(1, (delay * NORMAL_SPEED + speed / 2) / speed);
    }

    /** The delay of a step onto some terrain, before speed. */
    public static int step(Stats stats, Terrain onto) {
        boolean rough = wades(stats, onto) || (onto == Terrain.RUBBLE && !stats.has(Stat.FLYING));
        return Math.max(QUICKEST_STEP, TURN + stats.get(Stat.MOVE_DELAY)) + (rough ? ROUGH_GOING : 0);
    }

    static boolean wades(Stats stats, Terrain terrain) {
        return terrain.isWater() && !stats.has(Stat.FLYING) && !stats.has(Stat.SWIMMING) && !stats.has(Stat.AQUATIC);
    }
}
