package charnel.cli.sim;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** A run of seeds, worked on by several threads and handed back in order. */
record SeedBatch(long firstSeed, int games, int threads) {
    /** How many games each thread may finish ahead of a slow one. */
    private static final int LEAD = 32;

    <T> void run(LongFunction<T> play, Consumer<T> inOrder) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<CompletableFuture<T>> begun = new ArrayDeque<>();
            int started = 0;
            while (started < games || !begun.isEmpty()) {
                if (started < games && begun.size() < threads * LEAD) {
                    long seed = firstSeed + started++;
                    begun.add(CompletableFuture.supplyAsync(() -> play.apply(seed), pool));
                } else {
                    inOrder.accept(begun.remove().join());
                }
            }
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        } finally {
            pool.shutdownNow();
        }
    }
}
