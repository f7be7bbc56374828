package charnel.store;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.store.bones.BonesFile;
import charnel.store.disk.Home;
import charnel.store.json.Document;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Bones written by hand, and ways to plant files and look at folders. */
public final class Samples {
    public static final String BY_HAND = new String(resource("by-hand.json"), StandardCharsets.UTF_8);
    /** The same, as a wizard game would have left them, so that such games may settle them. */
    public static final String BY_A_WIZARD = edited("\"player\"", "\"wizard\": true, \"player\"");

    public static final String ID = "0dd5a11e";
    public static final BonesFile FORMAT = new BonesFile(TestContent.CATALOGUE);

    private Samples() {}

    public static Store store(Path home) {
        return new Store(Home.at(home), TestContent.CATALOGUE);
    }

    public static Bones read(String json) {
        return FORMAT.read(new Document("oswe.json", json.getBytes(StandardCharsets.UTF_8)));
    }

    /** The hand-written bones, with each odd text replaced by the one after it. */
    public static String edited(String... changes) {
        String json = BY_HAND;
        for (int i = 0; i < changes.length; i += 2) {
            if (!json.contains(changes[i])) {
                throw new IllegalArgumentException("the sample has no " + changes[i]);
            }
            json = json.replace(changes[i], changes[i + 1]);
        }
        return json;
    }

    public static Bones bones(String name, String id, String place) {
        return read(edited("Osw\u00e9", name, ID, id, "D:5", place, "Oswe-2026", id + "-2026"));
    }

    public static Path plant(Path file, String text) {
        return plant(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static Path plant(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every file under a folder, hidden ones too, as sorted relative paths. */
    public static List<String> files(Path folder) {
        try (Stream<Path> all = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            return all.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Path file) {
        return new String(bytes(file), StandardCharsets.UTF_8);
    }

    public static void copy(Path from, Path to) {
        files(from).forEach(file -> plant(to.resolve(file), bytes(from.resolve(file))));
    }

    public static byte[] resource(String name) {
        try (InputStream in = Samples.class.getResourceAsStream("/store/" + name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
