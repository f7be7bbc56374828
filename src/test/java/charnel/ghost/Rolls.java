package charnel.ghost;

import java.util.function.Predicate;
import java.util.stream.LongStream;

final class Rolls {
    private static final int TRIES = 4000;

    private Rolls() {}

    /** How often something holds of a ghost, over many seeds. */
    static double percentOf(Corpse corpse, Predicate<Ghost> holds) {
        return 100.0
                * LongStream.range(0, TRIES)
                        .filter(seed -> holds.test(corpse.seed(seed).ghost()))
                        .count()
                / TRIES;
    }
}
