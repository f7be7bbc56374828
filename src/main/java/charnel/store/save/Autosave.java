package charnel.store.save;

import charnel.protocol.UserError;
import charnel.store.disk.Notices;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * Saves a game in the background. The world is copied between two commands, while the player thinks, and the copy is
 * written while they play on.
 */
public final class Autosave {
    /** A thread that saves many games waits no longer than this for one of them to finish a command. */
    private static final long PATIENCE_MILLIS = 50;
    /** A fair lock, or a run of commands could starve the saving thread. */
    private final ReentrantLock playing = new ReentrantLock(true);

    private final Semaphore writing = new Semaphore(1);
    private final Executor executor;
    private final Supplier<Runnable> snapshot;
    private final Notices notices;
    private final AtomicBoolean running = new AtomicBoolean();
    private volatile boolean wanted;

    /** @param snapshot copies the game, and gives the task that writes the copy */
    public Autosave(Executor executor, Supplier<Runnable> snapshot, Notices notices) {
        this.executor = executor;
        this.snapshot = snapshot;
        this.notices = notices;
    }

    public static void inBackground(Runnable task) {
        Thread thread = new Thread(task, "autosave");
        thread.setDaemon(true);
        thread.start();
    }

    /** Does something to the game while no other thread does. */
    public <T> T alone(Supplier<T> action) {
        playing.lock();
        try {
            return action.get();
        } finally {
            playing.unlock();
        }
    }

    /** Asks for a save soon. Call it from within {@link #alone}, as also {@link #cancel}. */
    public void request() {
        wanted = true;
        queueIfWanted();
    }

    private void queueIfWanted() {
        if (wanted && running.compareAndSet(false, true)) {
            executor.execute(this::save);
        }
    }

    /** Drops a save that has not begun and waits for one that has, so that none can land after what comes next. */
    public void cancel() {
        wanted = false;
        writing.acquireUninterruptibly();
        writing.release();
    }

    /** One save a task, so that a game which keeps asking takes its turn behind the others on a shared executor. */
    private void save() {
        try {
            snapshotIfFree().ifPresent(Runnable::run);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            notices.add("The game could not save itself; its last save is kept. "
                    + (e instanceof UserError ? e.getMessage() : "The fault is in Charnel."));
        } finally {
            running.set(false);
            queueIfWanted();
        }
    }

    /** Nothing if the game is busy, and then the save is still wanted. */
    private Optional<Runnable> snapshotIfFree() throws InterruptedException {
        if (!playing.tryLock(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
            return Optional.empty();
        }
        try {
            return takeSnapshot();
        } finally {
            playing.unlock();
        }
    }

    /** Takes the second lock before the first is let go, so that no gap lies between a copy and its writing. */
    private Optional<Runnable> takeSnapshot() {
        if (!wanted) {
            return Optional.empty();
        }
        wanted = false;
        writing.acquireUninterruptibly();
        try {
            Runnable write = snapshot.get();
            return Optional.of(() -> {
                try {
                    write.run();
                } finally {
                    writing.release();
                }
            });
        } catch (RuntimeException | Error e) {
            writing.release();
            throw e;
        }
    }
}
