package charnel.host.limit;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Holds one session's thread to a share of a core, with room for a burst such as a long journey. */
public final class WorkShare {
    /** A session may work for one part in this many of the time. */
    private static final int PARTS = 4;

    private static final long BURST = Duration.ofSeconds(5).toNanos();

    private final LongSupplier nanos;
    private long room = BURST;
    private long measured;

    public WorkShare(LongSupplier nanos) {
        this.nanos = nanos;
        measured = nanos.getAsLong();
    }

    /** Counts the time since the last call as work. */
    public void worked() {
        long spent = lap();
        room += spent / PARTS - spent;
    }

    /** Counts the time since the last call as rest. */
    public void rested() {
        room = Math.min(BURST, room + lap() / PARTS);
    }

    /** How long the session must rest before it works again. */
    public Duration restOwed() {
        return Duration.ofNanos(Math.max(0, -room) * PARTS);
    }

    private long lap() {
        long before = measured;
        measured = nanos.getAsLong();
        return measured - before;
    }
}
