package charnel.host.session;

import charnel.host.limit.WorkShare;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Keeps a session's next key waiting while it has had more than its share of a core. */
final class Pacer {
    private final WorkShare share = new WorkShare(System::nanoTime);
    private final CountDownLatch released = new CountDownLatch(1);

    /** Takes any rest that is owed, and then waits for the client. The time between these calls counts as work. */
    <T> T waitFor(Supplier<T> wait) {
        share.worked();
        try {
            boolean unused = released.await(share.restOwed().toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        T result = wait.get();
        share.rested();
        return result;
    }

    /** Ends the waiting for good, from any thread, so that a session that is stopped saves at once. */
    void release() {
        released.countDown();
    }
}
