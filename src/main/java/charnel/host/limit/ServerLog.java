package charnel.host.limit;

import charnel.text.Clean;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The server's record for its host. Lines are dropped if nobody reads them, so that no session ever waits for it. */
public final class ServerLog {
    private static final int MOST_WAITING = 2000;
    private static final int LONGEST_LINE = 1000;

    private final ExecutorService writer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MOST_WAITING),
            Pools.named("log"),
            new ThreadPoolExecutor.DiscardPolicy());
    private final Consumer<String> out;

    public ServerLog(Consumer<String> out) {
        this.out = out;
    }

    public void note(String event) {
        String line = Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + Clean.excerpt(event, LONGEST_LINE);
        writer.execute(() -> out.accept(line));
    }

    /** Gives the last lines a moment to be written. */
    public void finish() {
        writer.shutdown();
        try {
            writer.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
