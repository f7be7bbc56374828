package charnel.host.limit;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;

/** The few threads that do all the sessions' slow work, so that it cannot crowd out their keys. */
public final class Pools {
    private static final int SAVERS = 2;

    /** After each save, a saver rests for so many times as long as it took. */
    private static final int REST_FACTOR = 7;

    private static final long LONGEST_REST = Duration.ofMillis(500).toNanos();

    private final ExecutorService savers = Executors.newFixedThreadPool(SAVERS, named("autosave"));
    private final ExecutorService forecasters = Executors.newFixedThreadPool(
            Math.max(1, Runtime.getRuntime().availableProcessors() / 2), named("forecast"));
    private final Semaphore reporting = new Semaphore(1, true);

    /** Makes daemon threads. */
    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** A quiet server saves a game as soon as it asks. On a busy one the games queue, and each is saved less often. */
    public Executor autosaves() {
        return save -> savers.execute(() -> {
            long began = System.nanoTime();
            save.run();
            LockSupport.parkNanos(Math.min(LONGEST_REST, (System.nanoTime() - began) * REST_FACTOR));
        });
    }

    /** For one session, whose work is done a piece at a time, in turn with the others'. */
    public Executor forecasts() {
        return new OneAtATime(forecasters);
    }

    /** Held by a reporting command while it works, and not while it waits for its reader. */
    public Semaphore reporting() {
        return reporting;
    }

    private static final class OneAtATime implements Executor {
        private final Executor pool;
        private CompletableFuture<?> last = CompletableFuture.completedFuture(null);

        OneAtATime(Executor pool) {
            this.pool = pool;
        }

        @Override
        public synchronized void execute(Runnable work) {
            last = last.handleAsync(
                    (before, fault) -> {
                        work.run();
                        return this;
                    },
                    pool);
        }
    }
}
