package charnel.store.bones;

import charnel.bones.Bones;
import charnel.content.Catalogue;
import charnel.store.disk.Disk;
import charnel.store.disk.FileReads;
import charnel.store.disk.PlainText;
import charnel.store.json.Document;
import charnel.store.json.Encoder;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import java.nio.file.Files;
import java.nio.file.Path;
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
        BonesFile format = new BonesFile(catalogue);
        Disk disk = Disk.plain();
        strangers.forEach(stranger ->
                format.read(new Document(format.path(stranger.bones()), BonesFile.bytes(stranger.bones()))));
        Path index = folder.resolve(Strangers.INDEX);
        if (Files.exists(index)) {
            FileReads.document(index, Limit.DATA)
                    .read(Strangers::readRoll)
                    .pools()
                    .values()
                    .forEach(pool -> pool.values().forEach(path -> {
                        disk.delete(folder.resolve(path));
                        disk.delete(folder.resolve(Strangers.dumpPath(path)));
                    }));
        }
        Map<String, Map<String, String>> pools = new TreeMap<>();
        for (Stranger stranger : strangers) {
            Bones bones = stranger.bones();
            String path = format.path(bones);
            disk.replace(folder.resolve(path), BonesFile.bytes(bones));
            disk.replace(folder.resolve(Strangers.dumpPath(path)), PlainText.bytes(stranger.dump()));
            pools.computeIfAbsent(format.pool(bones.place()).orElseThrow(), pool -> new TreeMap<>())
                    .put(bones.id(), path);
        }
        disk.replace(index, Json.readable(Encoder.STORED.write(new Strangers.Roll(pools))));
    }
}
