package charnel.host.limit;

import java.util.function.LongSupplier;

/** Measures a session's input against a steady rate, with room for a burst such as a paste. */
public final class InputRate {
    private static final int BURST_SECONDS = 4;

    private final int bytesASecond;
    private final LongSupplier nanos;
    private double room;
    private long measured;

    public InputRate(int bytesASecond, LongSupplier nanos) {
        this.bytesASecond = bytesASecond;
        this.nanos = nanos;
        room = (double) burst();
        measured = nanos.getAsLong();
    }

    public long burst() {
        return (long) bytesASecond * BURST_SECONDS;
    }

    public synchronized boolean allows(int bytes) {
        long now = nanos.getAsLong();
        room = Math.min((double) burst(), room + (now - measured) / 1e9 * bytesASecond) - bytes;
        measured = now;
        return room >= 0;
    }
}
