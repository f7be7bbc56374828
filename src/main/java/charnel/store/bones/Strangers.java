package charnel.store.bones;

import charnel.bones.Bones;
import charnel.content.Catalogue;
import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import charnel.store.disk.PlainText;
import charnel.store.json.Bounds;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The dead who come with the game: data/strangers/ and the Keeper. A jar cannot be listed, so an index names the files.
 */
public final class Strangers {
    static final String INDEX = "index.json";
    static final String DUMP_SUFFIX = ".txt";
    private static final String FOLDER = "strangers/";
    private static final String KEEPER = "keeper.json";
    private static final Pattern PATH = Pattern.compile("[\\w-]+/[\\w-]+\\.json");

    private final BonesFile format;
    private final @Nullable Path data;
    private @Nullable Roll roll;

    /** The index: for each pool, the path of each id's file. */
    record Roll(Map<String, Map<String, String>> pools) {}

    /** @param data a folder of content, whose strangers and Keeper are used if it has them */
    public Strangers(Catalogue catalogue, @Nullable Path data) {
        this.format = new BonesFile(catalogue);
        this.data = data;
    }

    public List<String> ids(String pool) {
        return paths(pool).keySet().stream().sorted().toList();
    }

    public Optional<Bones> read(String pool, String id) {
        return Optional.ofNullable(paths(pool).get(id)).map(path -> format.read(required(FOLDER + path)));
    }

    public Bones keeper() {
        return format.read(required(KEEPER));
    }

    /** Whether the Keeper makes the same ghost as the one that comes with the game. */
    public boolean hasBundledKeeper() {
        Bones own = keeper();
        Bones bundled =
                format.read(new Document(KEEPER, FileReads.bundled(KEEPER).orElseThrow()));
        return own.seed() == bundled.seed()
                && own.hero().equals(bundled.hero())
                && own.nature().equals(bundled.nature());
    }

    public Optional<List<String>> dump(Bones bones) {
        return format.pool(bones.place())
                .map(pool -> paths(pool).get(bones.id()))
                .flatMap(path -> bytes(FOLDER + dumpPath(path)))
                .map(PlainText::cleanLines);
    }

    /** A line for each file in the folder of content that cannot be used. */
    public List<String> problems() {
        List<String> problems = new ArrayList<>();
        Consumer<Runnable> attempt = reading -> {
            try {
                reading.run();
            } catch (UserError error) {
                problems.add(error.getMessage());
            }
        };
        own(KEEPER).ifPresent(file -> attempt.accept(this::keeper));
        if (own(FOLDER + INDEX).isEmpty()) {
            return problems;
        }
        attempt.accept(() -> roll().pools()
                .values()
                .forEach(pool ->
                        pool.values().forEach(path -> attempt.accept(() -> format.read(required(FOLDER + path))))));
        return problems;
    }

    static String dumpPath(String bonesPath) {
        return bonesPath.substring(0, bonesPath.length() - BonesFile.SUFFIX.length()) + DUMP_SUFFIX;
    }

    private Map<String, String> paths(String pool) {
        Map<String, String> paths = new HashMap<>();
        roll().pools().forEach((name, listed) -> {
            if (name.equals(pool) || (!format.isPool(name) && format.pool(name).equals(Optional.of(pool)))) {
                paths.putAll(listed);
            }
        });
        return paths;
    }

    private synchronized Roll roll() {
        if (roll == null) {
            roll = document(FOLDER + INDEX)
                    .map(index -> index.read(Strangers::readRoll))
                    .orElse(new Roll(Map.of()));
        }
        return roll;
    }

    static Roll readRoll(JsonNode tree) {
        Roll read = Decoder.STRICT.read(tree, Roll.class);
        Bounds.within(
                "pools",
                read.pools(),
                pools -> pools.forEach((name, paths) -> Bounds.within(
                        name,
                        paths,
                        pool -> pool.forEach((id, path) -> Bounds.require(
                                id,
                                BonesCheck.isId(id) && PATH.matcher(path).matches(),
                                "must be an id with a path like D-5/mira-7f3a9c21.json")))));
        return read;
    }

    private Document required(String path) {
        return document(path).orElseThrow(() -> FileProblem.error(name(path), "is missing"));
    }

    private Optional<Document> document(String path) {
        return bytes(path).map(bytes -> new Document(name(path), bytes));
    }

    private String name(String path) {
        return own(path).map(Path::toString).orElse("data/" + path);
    }

    private Optional<byte[]> bytes(String path) {
        return own(path).map(file -> FileReads.bytes(file, Limit.BONES)).or(() -> FileReads.bundled(path));
    }

    private Optional<Path> own(String path) {
        return Optional.ofNullable(data).map(folder -> folder.resolve(path)).filter(Files::exists);
    }
}
