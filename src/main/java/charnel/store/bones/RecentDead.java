package charnel.store.bones;

import charnel.bones.BonesSource;
import charnel.protocol.LogEntry;
import charnel.store.disk.Disk;
import charnel.store.disk.FileNames;
import charnel.store.disk.FileReads;
import charnel.store.morgue.GameLog;
import charnel.text.Clean;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Who haunts the store, learnt at a cost that a new game can bear. Of a small store it reads the head of every file. Of
 * a huge one it reads only the newest files, and those of the player's last games in the log.
 */
final class RecentDead {
    private static final int NEWEST_READ = 200;
    /** So that a crowded floor does not hide the dead of the others. */
    private static final int NEWEST_OF_A_FOLDER = 4;

    private static final int MOST_LOGGED = 100;

    private final BonesStore store;
    private final Instant now;
    private final boolean whole;
    private final List<Death> latestFirst;

    private record Filed(Path file, long written) {}

    private record Head(String id, String place, String player, Instant diedAt) {}

    /** @param logged its rank among the player's logged deaths, the latest being the highest; 0 if it is not there */
    private record Death(BonesSource.Lead lead, String player, Instant at, int logged, Filed filed) {}

    RecentDead(BonesStore store, GameLog log, String player, Instant now) {
        this.store = store;
        this.now = now;
        List<Path> files = store.files(StoreArea.HAUNTING);
        Map<String, Integer> ranks = ranks(files, log, player);
        List<Filed> chosen = choose(files, ranks.keySet());
        whole = chosen.size() == files.size();
        latestFirst = chosen.stream()
                .flatMap(filed -> death(filed, ranks.getOrDefault(FileReads.name(filed.file()), 0)).stream())
                // Dates are kept to the second, and a bot can die twice in one.
                .sorted(Comparator.comparing(Death::at)
                        .thenComparingInt(Death::logged)
                        .thenComparingLong(death -> death.filed().written())
                        .thenComparing(death -> death.filed().file())
                        .reversed())
                .toList();
    }

    /** Gives files that arrived together the order of their deaths, so that the latest deaths are the newest files. */
    static void markInOrder(List<Path> files) {
        Map<Path, String> dates = new HashMap<>();
        files.forEach(
                file -> dates.put(file, FileReads.head(file).path("diedAt").asText()));
        long time = System.currentTimeMillis() - files.size();
        for (Path file : files.stream().sorted(Comparator.comparing(dates::get)).toList()) {
            // If the system refuses, the file keeps the time at which it was written.
            file.toFile().setLastModified(++time);
        }
    }

    /** Whether every file was read. */
    boolean isWhole() {
        return whole;
    }

    /** Latest first. */
    List<BonesSource.Lead> of(String player) {
        return latestFirst.stream()
                .filter(death -> death.player().equalsIgnoreCase(player))
                .map(Death::lead)
                .distinct()
                .toList();
    }

    List<String> ids(String pool) {
        return latestFirst.stream()
                .filter(death -> death.lead().pool().equals(pool))
                .map(death -> death.lead().id())
                .distinct()
                .sorted()
                .toList();
    }

    List<Path> files(BonesSource.Lead lead) {
        return latestFirst.stream()
                .filter(death -> death.lead().equals(lead))
                .map(death -> death.filed().file())
                .sorted()
                .toList();
    }

    /** By the names of their files. */
    private static Map<String, Integer> ranks(List<Path> files, GameLog log, String player) {
        Set<String> names = files.stream().map(FileReads::name).collect(Collectors.toSet());
        List<LogEntry> games = names.isEmpty()
                ? List.of()
                : log.latest(game -> game.player().equalsIgnoreCase(player) && names.contains(fileName(game)));
        Map<String, Integer> ranks = new HashMap<>();
        games.stream()
                .limit(MOST_LOGGED)
                .forEach(game -> ranks.putIfAbsent(fileName(game), MOST_LOGGED - ranks.size()));
        return ranks;
    }

    private static String fileName(LogEntry game) {
        return FileNames.marked(game.name(), game.id()) + BonesFile.SUFFIX;
    }

    private List<Filed> choose(List<Path> files, Set<String> logged) {
        List<Filed> newestFirst = files.stream()
                .map(file -> new Filed(file, written(file)))
                .sorted(Comparator.comparingLong(Filed::written).reversed())
                .toList();
        List<Filed> chosen = new ArrayList<>();
        Map<Path, Integer> counts = new HashMap<>();
        for (Filed filed : newestFirst) {
            Path folder = Disk.folderOf(filed.file());
            boolean newestThere = store.format.isPool(FileReads.name(folder))
                    && counts.merge(folder, 1, Integer::sum) <= NEWEST_OF_A_FOLDER;
            if (chosen.size() < NEWEST_READ || newestThere || logged.contains(FileReads.name(filed.file()))) {
                chosen.add(filed);
            }
        }
        return chosen;
    }

    /** In milliseconds since 1970. A time in the future says nothing, so it counts as the oldest. */
    private long written(Path file) {
        long time = file.toFile().lastModified();
        return Dates.isFuture(Instant.ofEpochMilli(time), now) ? 0 : time;
    }

    private Optional<Death> death(Filed filed, int logged) {
        return head(filed.file())
                .flatMap(head -> pool(filed.file(), head)
                        .map(pool -> new Death(
                                new BonesSource.Lead(pool, head.id()),
                                head.player(),
                                Dates.isFuture(head.diedAt(), now)
                                        ? Instant.ofEpochSecond(filed.written() / 1000)
                                        : head.diedAt(),
                                logged,
                                filed)));
    }

    private Optional<String> pool(Path file, Head head) {
        Path folder = Disk.folderOf(file);
        String name = FileReads.name(folder);
        return store.format.isPool(name) && folder.equals(store.home.bones().resolve(name))
                ? Optional.of(name)
                : store.format.pool(head.place());
    }

    /** A file whose head is not as the game writes it is read in full. */
    private Optional<Head> head(Path file) {
        return plainHead(FileReads.head(file))
                .or(() -> store.tryRead(file)
                        .map(StoredBones::bones)
                        .map(bones ->
                                new Head(bones.id(), bones.place(), bones.player(), Instant.parse(bones.diedAt()))));
    }

    private Optional<Head> plainHead(JsonNode head) {
        String id = head.path("id").asText();
        String place = head.path("place").asText();
        String player = Clean.line(head.path("player").asText());
        try {
            return BonesCheck.isId(id) && store.format.pool(place).isPresent() && !player.isEmpty()
                    ? Optional.of(new Head(
                            id, place, player, Instant.parse(head.path("diedAt").asText())))
                    : Optional.empty();
        } catch (DateTimeParseException otherSpelling) {
            return Optional.empty();
        }
    }
}
