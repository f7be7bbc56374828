package charnel.store.bones;

import charnel.bones.Bones;
import charnel.store.disk.Disk;
import charnel.store.disk.FileReads;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Packs bones, with their histories and dumps, into a zip for a friend. */
public final class Exporter {
    private static final String MARK = "Charnel bones";
    private final BonesStore store;
    private final Morgue morgue;

    public Exporter(BonesStore store, Morgue morgue) {
        this.store = store;
        this.morgue = morgue;
    }

    /** The zip appears whole or not at all. It may replace an earlier export, but no other file. */
    public void write(Path zip, List<StoredBones> dead) {
        if (Files.exists(zip) && !isExport(zip)) {
            throw FileProblem.of(zip, "already exists, and is not an export of bones")
                    .error();
        }
        if (dead.size() > ImportSource.MOST_BONES) {
            throw FileProblem.of(zip, "would hold more than the limit of " + ImportSource.MOST_BONES + " bones")
                    .error();
        }
        Disk.plain().replace(zip, file -> {
            ZipOutputStream out = new ZipOutputStream(file);
            out.setComment(MARK);
            Set<String> names = new HashSet<>();
            for (StoredBones stored : dead) {
                if (names.add(stored.id())) {
                    pack(stored, out, names);
                }
            }
            out.finish();
        });
    }

    private void pack(StoredBones stored, ZipOutputStream out, Set<String> names) throws IOException {
        Bones bones = stored.bones();
        put(
                out,
                (stored.area() == StoreArea.GRAVEYARD ? "graveyard/" : "bones/") + store.format.path(bones),
                FileReads.bytes(stored.file(), Limit.BONES));
        if (!stored.departed().history().isEmpty()) {
            put(
                    out,
                    "history/" + Histories.fileName(bones.id()),
                    Histories.text(stored.departed().history()).getBytes(StandardCharsets.UTF_8));
        }
        Optional<Path> dump = morgue.fileOf(bones);
        if (dump.isPresent()) {
            String name = bones.dump() != null && names.add(bones.dump()) ? bones.dump() : Morgue.copyName(bones.id());
            put(out, "morgue/" + name, FileReads.bytes(dump.get(), Limit.DUMP));
        }
    }

    private static void put(ZipOutputStream out, String name, byte[] bytes) throws IOException {
        out.putNextEntry(new ZipEntry(name));
        out.write(bytes);
        out.closeEntry();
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
