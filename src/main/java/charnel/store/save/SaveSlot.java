package charnel.store.save;

import charnel.protocol.GameStarter;
import charnel.store.disk.FileNames;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.disk.Lock;
import charnel.text.Clean;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of the game that goes by one name: its save, its lock, and its ending until that is written out.
 *
 * @param key safe in a file name, and different for every name
 */
public record SaveSlot(Home home, String key) {
    private static final String SAVE = ".save";
    private static final String ENDING = ".ending";

    public static SaveSlot named(Home home, String heroName) {
        return new SaveSlot(home, FileNames.marked(heroName, FileNames.digest(heroName)));
    }

    /** Those that hold a save, latest first. A copy is none of them, since it would be a second life. */
    public static List<SaveSlot> saved(Home home) {
        return files(home, SAVE)
                .filter(file -> originalOf(home, file).isEmpty())
                .sorted(Comparator.comparingLong((Path file) -> file.toFile().lastModified())
                        .reversed())
                .map(file -> new SaveSlot(
                        home,
                        FileReads.name(file).substring(0, FileReads.name(file).length() - SAVE.length())))
                .toList();
    }

    /** The slot of which a file is a copy: it has that save's name within its own, or holds the game that is still there. */
    public static Optional<SaveSlot> originalOf(Home home, Path file) {
        String name = FileReads.name(file);
        if (!name.contains(SAVE)) {
            return Optional.empty();
        }
        JsonNode head = FileReads.head(file);
        SaveSlot slot = named(home, Clean.line(head.path("name").asText()));
        return Optional.of(slot)
                .filter(own -> !name.equals(own.key + SAVE))
                .filter(own -> name.contains(own.key)
                        || own.holdsGame(head.path("started").asLong(-2)));
    }

    /** Those with an ending that has not been written out. */
    public static List<SaveSlot> ended(Home home) {
        return files(home, ENDING)
                .map(file -> new SaveSlot(
                        home,
                        FileReads.name(file).substring(0, FileReads.name(file).indexOf('.'))))
                .distinct()
                .toList();
    }

    public Path save() {
        return home.saves().resolve(key + SAVE);
    }

    public Path ending(String id) {
        return home.saves().resolve(key + "." + id + ENDING);
    }

    public List<Path> endings() {
        return files(home, ENDING)
                .filter(file -> FileReads.name(file).startsWith(key + "."))
                .sorted()
                .toList();
    }

    /** Takes the lock. Any temporary file here was then left by a killed game, and can be removed. */
    public Lock lock() throws Lock.Taken {
        Lock lock = Lock.take(home.saves().resolve("." + key + ".lock"));
        home.disk().sweep(home.saves(), key + ".");
        return lock;
    }

    /** A save that is damaged, or has been renamed, goes by the name of its file. */
    public GameStarter.SavedGame describe() {
        JsonNode head = FileReads.head(save());
        String name = Clean.line(head.path("name").asText());
        return new GameStarter.SavedGame(
                key.equals(named(home, name).key()) ? name : key + SAVE,
                Clean.excerpt(head.path("summary").asText("cannot be read"), 60));
    }

    /** Whether the save here is of the game that began then. */
    public boolean holdsGame(long started) {
        return FileReads.head(save()).path("started").asLong(-1) == started;
    }

    private static Stream<Path> files(Home home, String suffix) {
        return FileReads.list(home.saves()).stream()
                .filter(file -> FileReads.name(file).endsWith(suffix)
                        && FileReads.name(file).chars().allMatch(c -> c < 0x80));
    }
}
