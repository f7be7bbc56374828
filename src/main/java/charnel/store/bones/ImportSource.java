package charnel.store.bones;

import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import charnel.text.Clean;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files that one path offers for import: a zip's, a folder's, or just itself. None is read until it is wanted. */
public final class ImportSource implements AutoCloseable {
    private static final int DEEPEST = 5;
    private static final Pattern ESCAPES = Pattern.compile("^[/\\\\]|^\\w:|(^|[/\\\\])\\.\\.([/\\\\]|$)");

    private final List<Piece> bones = new ArrayList<>();
    private final Map<String, Piece> others = new HashMap<>();
    private final List<Piece> rest = new ArrayList<>();
    private @Nullable ZipFile zip;
    private boolean lone;

    /** One file. {@code resting} says that it lay in a graveyard. */
    public record Piece(String name, String label, boolean resting, Function<Limit, byte[]> bytes) {}

    private ImportSource() {}

    public static ImportSource open(Path path) {
        ImportSource source = new ImportSource();
        try {
            source.fill(path);
            return source;
        } catch (UserError error) {
            source.close();
            throw error;
        }
    }

    /** A lone file is taken for bones, whatever its name. */
    public List<Piece> bones() {
        return bones;
    }

    /** Every file but the bones, in order. */
    public List<Piece> rest() {
        return rest;
    }

    /** Whether the path was a single file, and no archive. */
    public boolean isLone() {
        return lone;
    }

    /** A history, a dump or a replay, by its file name, wherever it lies. */
    Optional<Piece> other(@Nullable String name) {
        return Optional.ofNullable(others.get(name));
    }

    private void fill(Path path) {
        try {
            if (Files.isDirectory(path)) {
                addFolder(path, "", DEEPEST);
            } else if (isZip(path)) {
                addZip(path);
            } else {
                lone = true;
                bones.add(
                        new Piece(FileReads.name(path), path.toString(), false, limit -> FileReads.bytes(path, limit)));
            }
        } catch (ZipException | IllegalArgumentException e) {
            throw FileProblem.error(path, "is not a whole zip archive");
        } catch (IOException e) {
            throw FileReads.unreadable(path, e);
        }

        ArchiveLimits.checkBones(path, bones.size());
    }

    private static boolean isZip(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(path)) {
            return (in.read() == 'P' && in.read() == 'K')
                    || FileReads.name(path).endsWith(".zip");
        }
    }

    private void addFolder(Path folder, String prefix, int depth) {
        for (Path entry : FileReads.list(folder).stream().sorted().toList()) {
            ArchiveLimits.checkFiles(folder, bones.size() + rest.size());
            if (!Files.isDirectory(entry)) {
                add(prefix + FileReads.name(entry), entry.toString(), limit -> FileReads.bytes(entry, limit));
            } else if (depth > 1) {
                addFolder(entry, prefix + FileReads.name(entry) + "/", depth - 1);
            }
        }
    }

    /** Sizes are checked as declared, and no entry is then read past what it declared. */
    private void addZip(Path path) throws IOException {
        ZipFile archive = ArchiveLimits.open(path);
        zip = archive;
        for (ZipEntry entry : Collections.list(archive.entries())) {
            String name = Clean.excerpt(entry.getName(), 200);
            refuse(
                    path,
                    ESCAPES.matcher(entry.getName()).find(),
                    "has an entry that leads out of the archive: " + name);

            String label = path + "!" + name;
            add(entry.getName().replace('\\', '/'), label, limit -> unpack(archive, entry, label, limit));
        }
    }

    private void add(String path, String label, Function<Limit, byte[]> bytes) {
        String rooted = "/" + path;
        String name = rooted.substring(rooted.lastIndexOf('/') + 1);
        if (name.isEmpty() || name.startsWith(".") || name.equals(Strangers.INDEX) || rooted.contains("/trash/")) {
            return;
        }
        Piece piece = new Piece(name, label, rooted.contains("/graveyard/"), bytes);
        if (BonesFolders.isBones(name)) {
            bones.add(piece);
        } else {
            others.put(name, piece);
            rest.add(piece);
        }
    }

    private static byte[] unpack(ZipFile archive, ZipEntry entry, String label, Limit limit) {
        refuse(label, entry.getSize() > limit.bytes(), limit.refusal());
        try (InputStream in = archive.getInputStream(entry)) {
            byte[] bytes = in.readNBytes((int) entry.getSize());
            CRC32 sum = new CRC32();
            sum.update(bytes);
            refuse(label, in.read() >= 0 || sum.getValue() != entry.getCrc(), "is damaged");
            return bytes;
        } catch (IOException e) {
            throw FileProblem.error(label, "is damaged");
        }
    }

    private static void refuse(Object file, boolean broken, String reason) {
        if (broken) {
            throw FileProblem.error(file, reason);
        }
    }

    @Override
    public void close() {
        try {
            if (zip != null) {
                zip.close();
            }
        } catch (IOException e) {
            // It was only read.
        }
    }
}
