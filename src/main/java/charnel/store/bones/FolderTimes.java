package charnel.store.bones;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Tells cheaply whether files have come to a folder or gone from it. */
final class FolderTimes {
    private static final Duration FINE_TICK = Duration.ofMillis(50);
    private static final Duration COARSE_TICK = Duration.ofSeconds(2);
    private static final FileTime ABSENT = FileTime.fromMillis(0);

    private FolderTimes() {}

    /** When each folder last changed. Nothing if one did so lately that its next change could be given the same time. */
    static Optional<List<FileTime>> of(Path... folders) {
        List<FileTime> times = Arrays.stream(folders).map(FolderTimes::changed).toList();
        return times.stream().allMatch(FolderTimes::isSettled) ? Optional.of(times) : Optional.empty();
    }

    private static FileTime changed(Path folder) {
        try {
            return Files.getLastModifiedTime(folder);
        } catch (IOException e) {
            return ABSENT;
        }
    }

    private static boolean isSettled(FileTime time) {
        Instant changed = time.toInstant();
        return changed.plus(changed.toEpochMilli() % 1000 == 0 ? COARSE_TICK : FINE_TICK)
                .isBefore(Instant.now());
    }
}
