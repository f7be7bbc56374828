package charnel.store.bones;

import charnel.bones.Bones;
import charnel.content.Catalogue;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.Disk;
import charnel.store.disk.FileReads;
import charnel.store.json.Encoder;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes the folder data/strangers/. */
public final class StrangerWriter {
    /** Bones that have been given an id and a time, and their morgue dump. */
    public record Stranger(Bones bones, List<String> dump) {}

    private StrangerWriter() {}

    /** Writes these strangers and their index, and removes those that the index named before. */
    public static void write(Path folder, Catalogue catalogue, List<Stranger> strangers) {
        write(folder, catalogue, strangers, false);
    }

    /** Writes these strangers beside those that the folder has. */
    public static void add(Path folder, Catalogue catalogue, List<Stranger> strangers) {
        write(folder, catalogue, strangers, true);
    }

    private static void write(Path folder, Catalogue catalogue, List<Stranger> strangers, boolean adding) {
        Path index = folder.resolve(Strangers.INDEX);
        Map<String, Map<String, String>> before = Files.exists(index)
                ? FileReads.document(index, Limit.DATA)
                        .read(Strangers::readRoll)
                        .pools()
                : Map.of();
        BonesFile format = new BonesFile(catalogue);
        Disk disk = Disk.plain();
        List<CheckedFile> files = new ArrayList<>();
        Map<String, Map<String, String>> pools = new TreeMap<>();
        if (adding) {
            before.forEach((pool, paths) -> pools.put(pool, new TreeMap<>(paths)));
        }
        for (Stranger stranger : strangers) {
            Bones bones = stranger.bones();
            String path = format.path(bones);
            files.add(CheckedFile.json(folder.resolve(path), BonesFile.bytes(bones), Limit.BONES, format::read));
            files.add(CheckedFile.text(
                    folder.resolve(Strangers.dumpPath(path)), Morgue.bytes(stranger.dump()), Limit.DUMP));
            pools.computeIfAbsent(format.pool(bones.place()).orElseThrow(), pool -> new TreeMap<>())
                    .put(bones.id(), path);
        }
        files.add(CheckedFile.json(
                index,
                Json.readable(Encoder.STORED.write(new Strangers.Roll(pools))),
                Limit.BONES,
                roll -> roll.read(Strangers::readRoll)));
        if (!adding) {
            before.values()
                    .forEach(pool -> pool.values().forEach(path -> {
                        disk.delete(folder.resolve(path));
                        disk.delete(folder.resolve(Strangers.dumpPath(path)));
                    }));
        }
        files.forEach(disk::replace);
    }
}
