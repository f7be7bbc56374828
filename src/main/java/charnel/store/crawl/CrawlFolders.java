package charnel.store.crawl;

import charnel.protocol.UserError;
import charnel.store.disk.Home;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the folders in which Crawl usually keeps its dumps. */
public record CrawlFolders(
        Function<String, @Nullable String> environment, Function<String, @Nullable String> properties) {
    private static final String MORGUE = "morgue";

    /** Those that are there. If none is, the {@link UserError} says where it looked. */
    public List<Path> find() {
        List<Path> usual = usual();
        List<Path> found = usual.stream().filter(Files::isDirectory).toList();
        if (found.isEmpty()) {
            throw new UserError(
                    "Found no morgue folder of Crawl's. Looked for:"
                            + usual.stream().map(folder -> "\n  " + folder).collect(Collectors.joining())
                            + "\nName yours: charnel bones import PATH. A Crawl that came as a zip keeps it beside the program.");
        }
        return found;
    }

    private List<Path> usual() {
        String system = String.valueOf(properties.apply("os.name"));
        Optional<Path> user = Home.path(environment, "HOME").or(() -> Home.path(properties, "user.home"));
        Stream<Optional<Path>> homes;
        if (system.startsWith("Windows")) {
            homes = Stream.of(Home.path(environment, "APPDATA")
                    .or(() -> under(user, "AppData/Roaming"))
                    .map(data -> data.resolve("crawl")));
        } else if (system.startsWith("Mac")) {
            homes = Stream.of(
                    under(user, "Library/Application Support/Dungeon Crawl Stone Soup"), under(user, ".crawl"));
        } else {
            homes = Stream.of(
                    under(user, ".crawl"),
                    Home.path(environment, "XDG_DATA_HOME")
                            .filter(Path::isAbsolute)
                            .or(() -> under(user, ".local/share"))
                            .map(data -> data.resolve("crawl")),
                    under(user, ".var/app/org.develz.Crawl/.crawl"));
        }
        return Stream.concat(Stream.of(Home.path(environment, "CRAWL_DIR")), homes)
                .flatMap(Optional::stream)
                .map(home -> home.resolve(MORGUE))
                .distinct()
                .toList();
    }

    private static Optional<Path> under(Optional<Path> folder, String name) {
        return folder.map(found -> found.resolve(name));
    }
}
