package charnel.store.disk;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import charnel.protocol.UserError;
import charnel.store.json.FileProblem;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes files so that a crash at any moment leaves each whole or untouched: it writes aside, syncs, and renames into
 * place. Each failure is a {@link UserError} that names the file.
 */
public final class Disk {
    private static final String ASIDE = ".tmp";
    private final @Nullable Path sharedRoot;
    private final Watcher watcher;

    /** Is told of each step before it is taken, and may fail it. Tests use it to simulate crashes and full disks. */
    public interface Watcher {
        Watcher NONE = file -> {};

        void beforeStep(Path file) throws IOException;
    }

    /** What goes into a file. */
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    Disk(@Nullable Path sharedRoot, Watcher watcher) {
        this.sharedRoot = sharedRoot;
        this.watcher = watcher;
    }

    public static Disk plain() {
        return new Disk(null, Watcher.NONE);
    }

    public void replace(CheckedFile file) {
        put(file.path, out -> out.write(file.bytes), aside -> {}, true);
    }

    /** For a file too large to hold in memory. Its reader is given the copy aside, and may throw a {@link UserError}. */
    public void replace(Path file, Contents contents, Consumer<Path> reader) {
        put(
                file,
                contents,
                aside -> {
                    try {
                        reader.accept(aside);
                    } catch (UserError refused) {
                        throw CheckedFile.refusal(file, refused);
                    }
                },
                true);
    }

    /** Writes a file unless its name is taken, and says whether it did. Of two that race for a name, one wins. */
    public boolean create(CheckedFile file) {
        return create(file.path, file.bytes);
    }

    /** Adds lines in the file's own encoding, and in one write, which other processes cannot split. */
    public void append(Path file, String lines) {
        if (create(file, lines.getBytes(StandardCharsets.UTF_8))) {
            return;
        }
        try (FileChannel out = openToAppend(file)) {
            ByteBuffer bytes = PlainText.continuation(file, lines);
            watcher.beforeStep(file);
            long before = out.size();
            int written = out.write(bytes);
            if (bytes.hasRemaining()) {
                if (out.size() == before + written) {
                    out.truncate(before);
                }
                throw new IOException("no space left on device");
            }
            out.force(false);
        } catch (IOException e) {
            throw trouble(file, "written", e);
        }
    }

    /** Makes sure that lines could be added to a file, if anything has its name. */
    public void requireAppendable(Path file) {
        try {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                openToAppend(file).close();
            }
        } catch (IOException e) {
            throw trouble(file, "written", e);
        }
    }

    /** Whether a file is a link in a shared store, where another account could have aimed it at one of this one's files. */
    public boolean isRefusedLink(Path file) {
        return sharedRoot != null && Files.isSymbolicLink(file);
    }

    /** Moves a file, unless someone has already taken it away, and says whether it did. */
    public boolean move(Path from, Path to) {
        try {
            makeFolder(folderOf(to));
            watcher.beforeStep(to);
            Files.move(from, to);
            sync(folderOf(to));
            return true;
        } catch (IOException e) {
            if (Files.notExists(from, LinkOption.NOFOLLOW_LINKS)) {
                return false;
            }
            throw trouble(from, "moved to " + folderOf(to), e);
        }
    }

    public void delete(Path file) {
        try {
            watcher.beforeStep(file);
            if (Files.deleteIfExists(file)) {
                sync(folderOf(file));
            }
        } catch (IOException e) {
            throw trouble(file, "removed", e);
        }
    }

    /** Clears away what a killed process had written aside for files whose names start so. */
    public void sweep(Path folder, String start) {
        String[] names = folder.toFile().list((unused, name) -> name.startsWith("." + start) && name.endsWith(ASIDE));
        for (String name : names == null ? new String[0] : names) {
            discard(folder.resolve(name));
        }
    }

    /** Makes sure that a folder exists and can be written in. */
    public void requireWritable(Path folder) {
        try {
            makeFolder(folder);
        } catch (IOException e) {
            throw trouble(folder, "made", e);
        }
        if (!Files.isWritable(folder)) {
            throw FileProblem.error(folder, "cannot be written: it is read-only");
        }
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }

    private boolean create(Path file, byte[] bytes) {
        return !Files.exists(file, LinkOption.NOFOLLOW_LINKS) && put(file, out -> out.write(bytes), aside -> {}, false);
    }

    private FileChannel openToAppend(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // Opening a pipe would wait for ever.
            throw new IOException("it is not an ordinary file");
        }
        return sharedRoot == null
                ? FileChannel.open(file, APPEND, CREATE)
                : FileChannel.open(file, APPEND, LinkOption.NOFOLLOW_LINKS);
    }

    private boolean put(Path file, Contents contents, Consumer<Path> reader, boolean overwrite) {
        Path aside = aside(file);
        try {
            makeFolder(folderOf(file));
            try (FileChannel channel = FileChannel.open(aside, CREATE_NEW, WRITE)) {
                watcher.beforeStep(file);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                contents.writeTo(out);
                out.flush();
                channel.force(true);
            }
            reader.accept(aside);
            share(aside);
            watcher.beforeStep(file);
            if (overwrite) {
                Files.move(aside, file, ATOMIC_MOVE);
            } else if (!claim(aside, file)) {
                return false;
            }
            sync(folderOf(file));
            return true;
        } catch (IOException e) {
            throw trouble(file, "written", e);
        } finally {
            discard(aside);
        }
    }

    /** A link, unlike a rename, fails if the name is taken. */
    private static boolean claim(Path aside, Path file) throws IOException {
        try {
            Files.createLink(file, aside);
        } catch (FileAlreadyExistsException e) {
            return false;
        } catch (FileSystemException | UnsupportedOperationException noLinksHere) {
            Files.move(aside, file);
        }
        return true;
    }

    private void makeFolder(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        if (sharedRoot == null || !folder.startsWith(sharedRoot)) {
            Files.createDirectories(folder);
            return;
        }
        makeFolder(folderOf(folder));
        // Made under a temporary name, so that no other account sees it before its permissions are set.
        Path aside = Files.createDirectory(aside(folder));
        try {
            share(aside);
            Files.move(aside, folder);
        } catch (IOException e) {
            discard(aside);
            if (!Files.isDirectory(folder)) {
                throw e;
            }
        }
    }

    private void share(Path made) throws IOException {
        if (sharedRoot != null) {
            SharedPermissions.open(made, sharedRoot);
        }
    }

    private static Path aside(Path file) {
        return folderOf(file)
                .resolve("." + FileReads.name(file) + "."
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ASIDE);
    }

    /** A rename is only lasting once its folder is synced. */
    private static void sync(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder, and has no need to.
        }
    }

    private static void discard(Path aside) {
        try {
            Files.deleteIfExists(aside);
        } catch (IOException e) {
            // It is hidden, and nothing reads it.
        }
    }

    private static UserError trouble(Path file, String deed, IOException cause) {
        return FileProblem.error(file, "cannot be " + deed + ": " + FileReads.reason(cause));
    }
}
