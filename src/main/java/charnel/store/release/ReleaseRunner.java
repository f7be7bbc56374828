package charnel.store.release;

import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs an earlier release on this program's terminal, in a home of its own, so that it never meets a newer file. */
public final class ReleaseRunner {
    private final Release release;
    private final Path jar;

    /** Finds the release's jar. A checkout builds it if it must, and tells {@code progress} so. */
    public ReleaseRunner(Release release, Consumer<String> progress) {
        this.release = release;
        String checkout = System.getProperty("charnel.checkout");
        jar = checkout == null ? shipped(release) : new ReleaseBuilder(Path.of(checkout), progress).jar(release);
    }

    /**
     * Gives the exit code.
     *
     * @param options the player's options file, of which the release gets a copy, for their keys and colours
     */
    public int run(List<String> args, Path options) {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        try (ScratchFolder home = new ScratchFolder(temporary)) {
            if (Files.isRegularFile(options) && Files.isReadable(options)) {
                Files.copy(
                        options,
                        Files.createDirectory(home.path().resolve("saves")).resolve("options.txt"));
            }
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-jar",
                    jar.toString()));
            command.addAll(args);
            ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
            builder.environment().put("CHARNEL_HOME", home.path().toString());
            builder.environment().remove("CHARNEL_BONES");
            return home.run(builder);
        } catch (IOException e) {
            throw new UserError(
                    release.title() + " could not be started with a home in " + temporary + ": " + FileReads.reason(e),
                    e);
        }
    }

    private static Path shipped(Release release) {
        Path jar = presentJar().resolveSibling(release.jarPath());
        if (!Files.isRegularFile(jar)) {
            throw new UserError(release.title() + " plays its own replays, and " + jar
                    + " is missing. Keep the package's releases folder beside charnel.jar.");
        }
        return jar;
    }

    private static Path presentJar() {
        try {
            return Path.of(ReleaseRunner.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
