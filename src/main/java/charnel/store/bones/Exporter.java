package charnel.store.bones;

import charnel.bones.Bones;
import charnel.protocol.UserError;
import charnel.store.disk.Disk;
import charnel.store.disk.FileReads;
import charnel.store.json.Document;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Packs bones, with their histories, dumps and replays, into a zip for a friend. */
public record Exporter(BonesStore store, Morgue morgue) {
    private static final String MARK = "Charnel bones";

    /** Takes the files of an archive, one at a time. */
    public interface Entries {
        void put(String name, byte[] bytes) throws IOException;
    }

    /**
     * The zip appears whole or not at all, and only if it could be imported. It may replace an earlier export, but no
     * other file. An unusable file is left out with a notice. Gives those who were packed.
     */
    public List<StoredBones> write(Path zip, List<StoredBones> dead) {
        if (Files.exists(zip) && !isExport(zip)) {
            throw FileProblem.error(zip, "already exists, and is not an export of bones");
        }
        check(zip, dead);
        List<StoredBones> packed = new ArrayList<>();
        Disk.plain()
                .replace(
                        zip,
                        file -> packed.addAll(zip(file, dead, UnaryOperator.identity())),
                        aside -> reopen(aside, packed));
        return packed;
    }

    /** The same zip, to a stream. Its files pass through a filter, which may change them or leave some out. */
    public void send(OutputStream stream, List<StoredBones> dead, UnaryOperator<Entries> filter) throws IOException {
        check(Path.of("The export"), dead);
        zip(stream, dead, filter);
    }

    private static void check(Path zip, List<StoredBones> dead) {
        ArchiveLimits.checkBones(zip, dead.size());
        IdRegister register = new IdRegister();
        dead.forEach(stored -> register.enter(stored.identity(), stored.file()).ifPresent(clash -> {
            throw clash.error();
        }));
    }

    private List<StoredBones> zip(OutputStream stream, List<StoredBones> dead, UnaryOperator<Entries> filter)
            throws IOException {
        ZipOutputStream out = new ZipOutputStream(stream);
        out.setComment(MARK);
        Entries entries = filter.apply((name, bytes) -> {
            out.putNextEntry(new ZipEntry(name));
            out.write(bytes);
            out.closeEntry();
        });
        List<StoredBones> packed = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (StoredBones stored : dead) {
            if (names.add(stored.id()) && pack(stored, entries, names)) {
                packed.add(stored);
            }
        }
        out.finish();
        return packed;
    }

    private static void reopen(Path zip, List<StoredBones> packed) {
        if (packed.isEmpty()) {
            throw FileProblem.error(zip, "holds no bones");
        }
        try {
            ArchiveLimits.open(zip).close();
        } catch (IOException e) {
            throw FileReads.unreadable(zip, e);
        }
    }

    private boolean pack(StoredBones stored, Entries out, Set<String> names) throws IOException {
        Bones bones = stored.bones();
        // A long listing has not read the whole of each file.
        Optional<byte[]> file = usable(() -> {
            byte[] bytes = FileReads.bytes(stored.file(), Limit.BONES);
            store.format.read(new Document(stored.file().toString(), bytes));
            return bytes;
        });
        if (file.isEmpty()) {
            return false;
        }
        put(out, (stored.area() == StoreArea.GRAVEYARD ? "graveyard/" : "bones/") + store.format.path(bones), file);
        put(
                out,
                "history/" + Histories.fileName(bones.id()),
                usable(() -> history(bones)).filter(bytes -> bytes.length > 0));
        Optional<byte[]> dump = morgue.fileOf(bones).flatMap(path -> usable(() -> FileReads.bytes(path, Limit.DUMP)));
        String name = dump.isPresent() && bones.dump() != null && names.add(bones.dump())
                ? bones.dump()
                : Morgue.copyName(bones.id());
        put(out, "morgue/" + name, dump);
        put(
                out,
                "morgue/" + Morgue.replayName(name),
                morgue.replayOf(bones).flatMap(path -> usable(() -> FileReads.bytes(path, Limit.REPLAY))));
        return true;
    }

    /** Without its damaged lines, which would stop an import. */
    private byte[] history(Bones bones) {
        byte[] bytes = HistoryLine.text(store.histories.read(bones.id())).getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Limit.HISTORY.bytes()) {
            throw FileProblem.error(store.histories.file(bones.id()), Limit.HISTORY.refusal());
        }
        return bytes;
    }

    private Optional<byte[]> usable(Supplier<byte[]> reading) {
        try {
            return Optional.of(reading.get());
        } catch (UserError error) {
            store.notices.add("Left out of the export. " + error.getMessage());
            return Optional.empty();
        }
    }

    private static void put(Entries out, String name, Optional<byte[]> bytes) throws IOException {
        if (bytes.isPresent()) {
            out.put(name, bytes.get());
        }
    }

    private static boolean isExport(Path zip) {
        if (!Files.isRegularFile(zip)) {
            return false;
        }
        try (ZipFile earlier = new ZipFile(zip.toFile())) {
            return MARK.equals(earlier.getComment());
        } catch (IOException | IllegalArgumentException e) {
            return false;
        }
    }
}
