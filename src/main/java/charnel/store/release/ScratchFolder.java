package charnel.store.release;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A temporary folder for child processes to work in. Neither it nor they outlast this program, even on a signal. */
final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private final Thread onSignal = new Thread(this::clear, "scratch folder");
    private @Nullable Process child;

    ScratchFolder(Path parent) throws IOException {
        path = Files.createTempDirectory(parent, "charnel-");
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    Path path() {
        return path;
    }

    /** Runs a process to its end, and gives its exit code. */
    int run(ProcessBuilder builder) throws IOException {
        return start(builder).onExit().join().exitValue();
    }

    private synchronized Process start(ProcessBuilder builder) throws IOException {
        child = builder.start();
        return child;
    }

    @Override
    public void close() {
        clear();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException exiting) {
            // The hook is already running.
        }
    }

    private synchronized void clear() {
        if (child != null) {
            // Waiting lets a game put the terminal back before the shell's prompt returns.
            child.destroy();
            child.onExit().join();
        }
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException | UncheckedIOException left) {
            // What is left is in a temporary folder or in target/, and nothing reads it again.
        }
    }
}
