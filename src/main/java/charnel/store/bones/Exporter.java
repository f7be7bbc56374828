package charnel.store.bones;

import charnel.bones.Bones;
import charnel.store.disk.Disk;
import charnel.store.disk.Reading;
import charnel.store.json.Flaw;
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
    public void write(Path zip, List<Filed> dead) {
        if (Files.exists(zip) && !isExport(zip)) {
            throw Flaw.of(zip, "already exists, and is not an export of bones").trouble();
        }
        if (dead.size() > Parcel.MOST_BONES) {
            throw Flaw.of(zip, "would hold more than the limit of " + Parcel.MOST_BONES + " bones")
                    .trouble();
        }
        Disk.plain().replace(zip, file -> {
            ZipOutputStream out = new ZipOutputStream(file);
            out.setComment(MARK);
            Set<String> names = new HashSet<>();
            for (Filed filed : dead) {
                if (names.add(filed.id())) {
                    pack(filed, out, names);
                }
            }
            out.finish();
        });
    }

    private void pack(Filed filed, ZipOutputStream out, Set<String> names) throws IOException {
        Bones bones = filed.bones();
        put(
                out,
                (filed.area() == Area.GRAVEYARD ? "graveyard/" : "bones/") + store.format.path(bones),
                Reading.bytes(filed.file(), Limit.BONES));
        if (!filed.departed().history().isEmpty()) {
            put(
                    out,
                    "history/" + Histories.fileName(bones.id()),
                    Histories.text(filed.departed().history()).getBytes(StandardCharsets.UTF_8));
        }
        Optional<Path> dump = morgue.fileOf(bones);
        if (dump.isPresent()) {
            String name = bones.dump() != null && names.add(bones.dump()) ? bones.dump() : Morgue.copyName(bones.id());
            put(out, "morgue/" + name, Reading.bytes(dump.get(), Limit.DUMP));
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
