package charnel.store.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import charnel.store.json.FileProblem;
import charnel.text.Clean;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A file lock that keeps a game open in one place only. The system ends it with its process, so a crash never leaves a
 * game locked.
 */
public final class Lock implements AutoCloseable {
    /**
     * POSIX drops a process's lock when it closes any handle on the file, so a process must know what it holds without
     * opening it. That is a fact about the whole process, hence static.
     */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();
    /** The locked byte lies past the holder's name, which Windows would otherwise let nobody read. */
    private static final int NAME_BYTES = 200;

    private static final Object ABSENT = "absent";

    private final Path file;
    private final FileChannel channel;

    /** Someone else has the lock. The message says who. */
    public static final class Taken extends Exception {
        private static final long serialVersionUID = 1L;

        Taken(String holder) {
            super(holder);
        }
    }

    private Lock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    public static Lock take(Path lockFile) throws Taken {
        try {
            Path file = Disk.folderOf(lockFile).toRealPath().resolve(FileReads.name(lockFile));
            if (!HELD_HERE.add(file)) {
                throw new Taken(self());
            }
            Lock lock = null;
            try {
                while (lock == null) {
                    lock = attempt(file);
                }
                return lock;
            } finally {
                if (lock == null) {
                    HELD_HERE.remove(file);
                }
            }
        } catch (IOException e) {
            throw FileProblem.error(lockFile, "cannot be locked: " + FileReads.reason(e));
        }
    }

    /** Empty if the file was created or removed meanwhile, since the locked file may then be a deleted one. */
    private static @Nullable Lock attempt(Path file) throws IOException, Taken {
        Object before = identity(file);
        FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
        boolean kept = false;
        try {
            if (channel.tryLock(NAME_BYTES, 1, false) == null) {
                throw new Taken(holder(channel));
            }
            kept = !before.equals(ABSENT) && before.equals(identity(file));
            if (kept) {
                sign(channel);
            }
            return kept ? new Lock(file, channel) : null;
        } finally {
            if (!kept) {
                channel.close();
            }
        }
    }

    private static Object identity(Path file) throws IOException {
        try {
            return Objects.requireNonNullElse(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file);
        } catch (NoSuchFileException e) {
            return ABSENT;
        }
    }

    private static void sign(FileChannel channel) {
        try {
            channel.truncate(0).write(ByteBuffer.wrap(self().getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            // On a full disk the lock still holds, without its holder's name.
        }
    }

    private static String self() {
        return System.getProperty("user.name") + " (process "
                + ProcessHandle.current().pid() + ")";
    }

    private static String holder(FileChannel channel) throws IOException {
        ByteBuffer name = ByteBuffer.allocate(NAME_BYTES);
        return channel.read(name, 0) <= 0
                ? "another process"
                : Clean.line(StandardCharsets.UTF_8.decode(name.flip()).toString());
    }

    @Override
    public void close() {
        if (!channel.isOpen()) {
            return;
        }
        try (channel) {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            // A leftover lock file is harmless once it is unlocked.
        } finally {
            HELD_HERE.remove(file);
        }
    }
}
