package charnel.store.disk;

import charnel.protocol.UserError;
import charnel.store.json.Document;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads files that may be missing, huge, or not files at all. Each failure is a {@link UserError} that names the file. */
public final class FileReads {
    private static final int HEAD_BYTES = 4096;

    private FileReads() {}

    public static byte[] bytes(Path file, Limit limit) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            if (!facts.isRegularFile()) {
                // Opening a pipe would wait for ever.
                throw FileProblem.error(
                        file, facts.isDirectory() ? "is a folder, not a file" : "is not an ordinary file");
            }
            try (InputStream in = Files.newInputStream(file)) {
                return bytes(in, file.toString(), limit);
            }
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** The {@linkplain Document#head head} of a JSON file, at the cost of one block. It is empty if that fails. */
    public static JsonNode head(Path file) {
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return new Document(file.toString(), in.readNBytes(HEAD_BYTES)).head();
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    public static byte[] bytes(InputStream in, String name, Limit limit) throws IOException {
        byte[] bytes = in.readNBytes(limit.bytes() + 1);
        if (bytes.length > limit.bytes()) {
            throw FileProblem.error(name, limit.refusal());
        }
        return bytes;
    }

    public static Document document(Path file, Limit limit) {
        return new Document(file.toString(), bytes(file, limit));
    }

    /** A file that comes with the game, by its path under data/. */
    public static Optional<byte[]> bundled(String name) {
        try (InputStream in = FileReads.class.getClassLoader().getResourceAsStream("data/" + name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw unreadable("data/" + name, e);
        }
    }

    /** What a folder holds, but for hidden files, in no order. A folder that is not there holds nothing. */
    public static List<Path> list(Path folder) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path entry : stream) {
                if (!name(entry).startsWith(".")) {
                    entries.add(entry);
                }
            }
        } catch (NoSuchFileException | NotDirectoryException e) {
            return entries;
        } catch (IOException e) {
            throw unreadable(folder, e);
        } catch (DirectoryIteratorException e) {
            throw FileProblem.error(folder, "cannot be read to its end");
        }
        return entries;
    }

    public static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    public static UserError unreadable(Object file, IOException cause) {
        return FileProblem.error(file, "cannot be read: " + reason(cause));
    }

    /** The system's reason in plain words, without the name of any class. */
    public static String reason(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (error instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (error instanceof FileAlreadyExistsException clash) {
            return clash.getFile() + " is in the way";
        }
        String said = error instanceof FileSystemException system ? system.getReason() : error.getMessage();
        return said == null ? "the system refused" : said.toLowerCase(Locale.ROOT);
    }
}
