package charnel.cli.morgue;

import charnel.protocol.LogEntry;
import charnel.protocol.UserError;
import charnel.sheet.Wording;
import charnel.store.Store;
import charnel.store.bones.BonesFile;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.store.morgue.Morgue;
import charnel.text.Clean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the dump that a person meant. Local games are found in the log, and imported ones through their bones. */
record DumpFinder(Store store) {
    private static final int MOST_SHOWN = 10;

    private record Match(String id, String summary, Path file) {}

    Path latest() {
        return store.log().all().stream()
                .map(game -> store.morgue().file(game.dump()))
                .filter(Files::isRegularFile)
                .findFirst()
                .or(() -> store.morgue().dumps().stream()
                        .max(Comparator.comparingLong(file -> file.toFile().lastModified())))
                .orElseThrow(() ->
                        new UserError("There is no dump yet in " + store.home().morgue() + "."));
    }

    Path find(String which) {
        return Stream.concat(
                        store.bones().asPath(which).stream().map(this::dumpAt),
                        Stream.of(store.morgue().file(which), store.morgue().file(which + Morgue.DUMP_SUFFIX)))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseGet(() -> only(which, matches(Clean.line(which))));
    }

    /** The same, for a game that is to be played back. */
    Path findWithReplay(String which) {
        Path file = find(which);
        if (file.toString().endsWith(Morgue.DUMP_SUFFIX) && !Files.exists(Morgue.replayBeside(file))) {
            throw new UserError("There is no replay of \"" + Clean.line(which) + "\": none lies beside its dump, "
                    + file + ". Another player's ghost has one only if it came in their export.");
        }
        return file;
    }

    /** A bones file stands for its hero's dump. */
    private Path dumpAt(Path file) {
        if (!file.toString().endsWith(BonesFile.SUFFIX)) {
            return file;
        }
        return store.morgue()
                .fileOf(store.bones().read(file).bones())
                .orElseThrow(() -> new UserError("There is no dump for " + file + "."));
    }

    private List<Match> matches(String which) {
        Map<String, Match> byId = new LinkedHashMap<>();
        for (LogEntry game : store.log().newest(logged -> answers(which, logged.id(), logged.name()))) {
            byId.putIfAbsent(
                    game.id(),
                    new Match(
                            game.id(),
                            summary(game.name(), game.place(), game.endedAt()),
                            store.morgue().file(game.dump())));
        }
        if (byId.containsKey(which)) {
            return List.of(byId.get(which));
        }
        Stream.of(StoreArea.HAUNTING, StoreArea.GRAVEYARD)
                .flatMap(area -> store.bones().list(area).stream())
                .map(StoredBones::bones)
                .filter(bones -> answers(which, bones.id(), bones.hero().name()))
                .forEach(bones -> store.morgue()
                        .fileOf(bones)
                        .ifPresent(file -> byId.putIfAbsent(
                                bones.id(),
                                new Match(
                                        bones.id(),
                                        summary(bones.hero().name(), bones.place(), bones.diedAt()),
                                        file))));
        return byId.containsKey(which) ? List.of(byId.get(which)) : List.copyOf(byId.values());
    }

    private static boolean answers(String which, String id, String name) {
        return name.equalsIgnoreCase(which)
                || (!which.isEmpty() && id.regionMatches(true, 0, which, 0, which.length()));
    }

    private static String summary(String name, String place, String instant) {
        return name + ", " + place + ", " + Wording.minute(instant);
    }

    private static Path only(String which, List<Match> matches) {
        if (matches.size() == 1) {
            return matches.get(0).file();
        }
        String quoted = "\"" + Clean.line(which) + "\"";
        if (matches.isEmpty()) {
            throw new UserError("No dump matches " + quoted + ".");
        }
        String listed = matches.stream()
                .limit(MOST_SHOWN)
                .map(match -> "\n  " + match.id() + "  " + match.summary())
                .collect(Collectors.joining());
        throw new UserError(quoted + " matches " + matches.size() + " games. Give one of these ids:" + listed
                + (matches.size() > MOST_SHOWN ? "\n  and " + (matches.size() - MOST_SHOWN) + " more" : ""));
    }
}
