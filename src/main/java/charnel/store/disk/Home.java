package charnel.store.disk;

import charnel.protocol.UserError;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where one player's files are, and the store of bones, which may be elsewhere and shared. It creates nothing. */
public final class Home {
    private final Path root;
    private final @Nullable Path shared;
    private final Disk.Watcher watcher;
    private final Path bones;
    private final Path store;

    private Home(Path root, @Nullable Path shared, Disk.Watcher watcher) {
        this.root = root.toAbsolutePath().normalize();
        this.shared = shared;
        this.watcher = watcher;
        Path named = shared == null ? saves() : shared.toAbsolutePath().normalize();
        if (shared == null || Files.isDirectory(named.resolve("bones"))) {
            store = named;
            bones = named.resolve("bones");
        } else {
            // Another home's saves/bones keeps its graveyard beside it. Any other folder holds everything.
            store = named.endsWith(Path.of("saves", "bones")) ? Disk.folderOf(named) : named;
            bones = named;
        }
    }

    public static Home at(Path root) {
        return new Home(root, null, Disk.Watcher.NONE);
    }

    /** The home that {@code --home} and {@code --bones-dir} ask for, or else the environment. */
    public static Home find(@Nullable Path home, @Nullable Path bonesDir) {
        return find(home, bonesDir, System::getenv, System::getProperty);
    }

    public static Home find(
            @Nullable Path home,
            @Nullable Path bonesDir,
            Function<String, @Nullable String> environment,
            Function<String, @Nullable String> properties) {
        Path root = Optional.ofNullable(home)
                .or(() -> path(environment, "CHARNEL_HOME"))
                .or(() -> path(properties, "charnel.checkout"))
                .or(() -> path(properties, "user.dir").filter(Home::isHome))
                .orElseGet(() -> userData(environment, properties));
        return new Home(
                root,
                bonesDir != null ? bonesDir : path(environment, "CHARNEL_BONES").orElse(null),
                Disk.Watcher.NONE);
    }

    private static boolean isHome(Path folder) {
        return Files.isDirectory(folder.resolve("saves")) && Files.isDirectory(folder.resolve("morgue"));
    }

    private static Path userData(
            Function<String, @Nullable String> environment, Function<String, @Nullable String> properties) {
        String system = String.valueOf(properties.apply("os.name"));
        boolean windows = system.startsWith("Windows");
        Optional<Path> named =
                path(environment, windows ? "APPDATA" : "XDG_DATA_HOME").filter(Path::isAbsolute);
        if (named.isPresent()) {
            return named.get().resolve("charnel");
        }
        Path user = path(environment, "HOME")
                .or(() -> path(properties, "user.home"))
                .filter(Path::isAbsolute)
                .orElseThrow(
                        () -> new UserError("This account has no home folder. Name one with --home or CHARNEL_HOME."));
        return user.resolve(
                        windows
                                ? "AppData/Roaming"
                                : system.startsWith("Mac") ? "Library/Application Support" : ".local/share")
                .resolve("charnel");
    }

    /** The path that an environment variable or a system property gives, if it is set. */
    public static Optional<Path> path(Function<String, @Nullable String> settings, String name) {
        try {
            return Optional.ofNullable(settings.apply(name))
                    .filter(value -> !value.isBlank())
                    .map(Path::of);
        } catch (InvalidPathException e) {
            throw new UserError(
                    name + " is not a path that this system can use. If it is not ASCII, set a UTF-8 locale.", e);
        }
    }

    public Home sharing(Path bonesDir) {
        return new Home(root, bonesDir, watcher);
    }

    public Home watchedBy(Disk.Watcher newWatcher) {
        return new Home(root, shared, newWatcher);
    }

    public boolean isSharing() {
        return shared != null;
    }

    public Path root() {
        return root;
    }

    public Path saves() {
        return root.resolve("saves");
    }

    public Path morgue() {
        return root.resolve("morgue");
    }

    public Path log() {
        return saves().resolve("xlogfile");
    }

    public Path bones() {
        return bones;
    }

    public Path graveyard() {
        return store.resolve("graveyard");
    }

    public Path trash() {
        return store.resolve("trash");
    }

    public Path histories() {
        return store.resolve("history");
    }

    /** Copies of dumps by bones id, for those who cannot see the morgue that holds the original. */
    public Path dumps() {
        return store.resolve("dumps");
    }

    /** For writing the player's own files. */
    public Disk disk() {
        return new Disk(null, watcher);
    }

    /** For writing in the store. */
    public Disk storeDisk() {
        return new Disk(isSharing() ? store : null, watcher);
    }
}
