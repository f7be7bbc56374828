package charnel.store.bones;

import java.time.Duration;
import java.time.Instant;

/** Judges the dates in a store, where any may be mistyped or come from a wrong clock. */
final class Dates {
    /** Machines that share a store do not quite agree on the time. */
    private static final Duration LEEWAY = Duration.ofMinutes(5);

    private Dates() {}

    static boolean isFuture(Instant date, Instant now) {
        return date.isAfter(now.plus(LEEWAY));
    }
}
