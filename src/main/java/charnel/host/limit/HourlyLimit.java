package charnel.host.limit;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongSupplier;

/** Counts what has happened in the last hour. */
public final class HourlyLimit {
    private static final long HOUR = Duration.ofHours(1).toNanos();

    private final int most;
    private final LongSupplier nanos;
    private final Deque<Long> times = new ArrayDeque<>();

    public HourlyLimit(int most, LongSupplier nanos) {
        this.most = most;
        this.nanos = nanos;
    }

    public synchronized boolean hasRoom() {
        long now = nanos.getAsLong();
        times.removeIf(time -> now - time >= HOUR);
        return times.size() < most;
    }

    public synchronized void count() {
        times.add(nanos.getAsLong());
    }
}
