package charnel.store.morgue;

import charnel.protocol.LogEntry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The games of one log, held in memory for a server. Only lines that were added are read. Safe from any thread. */
public final class LogCache {
    /** So many bytes before the end of what was read are compared, to tell an addition from an edit. */
    private static final int SEAM_BYTES = 200;

    private static final int OVERLAP = 500;

    private final List<LogEntry> games = new ArrayList<>();
    private List<LogEntry> snapshot = List.of();
    private @Nullable BasicFileAttributes seen;
    private byte[] seam = new byte[0];

    /** Reads a log from a byte on. */
    interface Reader {
        void read(long from, Consumer<LogEntry> action);
    }

    /** Oldest first. */
    synchronized List<LogEntry> games(Path file, Reader reader) throws IOException {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        BasicFileAttributes before = seen;
        if (before != null
                && before.size() == now.size()
                && before.lastModifiedTime().equals(now.lastModifiedTime())) {
            return snapshot;
        }
        long from = before != null && now.size() > before.size() && Arrays.equals(seam, seamAt(file, before.size()))
                ? before.size()
                : 0;
        if (from == 0) {
            games.clear();
        }
        seen = null;
        seam = seamAt(file, now.size());
        // The last read may have run past the size that it noted, into lines that were being added.
        List<LogEntry> latest = List.copyOf(games.subList(Math.max(0, games.size() - OVERLAP), games.size()));
        reader.read(from, game -> {
            if (!latest.contains(game)) {
                games.add(game);
            }
        });
        seen = now;
        snapshot = List.copyOf(games);
        return snapshot;
    }

    private static byte[] seamAt(Path file, long end) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            long start = Math.max(0, end - SEAM_BYTES);
            in.skipNBytes(start);
            return in.readNBytes((int) (end - start));
        }
    }
}
