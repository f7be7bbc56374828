package charnel.store.release;

import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Builds an earlier release from a checkout's git history, once, and keeps its jar under {@code target/}. */
public final class ReleaseBuilder {
    private static final String LOG = "output.txt";

    private final Path checkout;
    private final Consumer<String> progress;

    ReleaseBuilder(Path checkout, Consumer<String> progress) {
        this.checkout = checkout.toAbsolutePath();
        this.progress = progress;
    }

    /** Maven calls this with the checkout's folder, before it assembles the archive. */
    public static void main(String[] args) {
        Release.EARLIER.forEach(new ReleaseBuilder(Path.of(args[0]), System.out::println)::jar);
    }

    Path jar(Release release) {
        Path target = checkout.resolve("target");
        Path jar = target.resolve(release.jarPath());
        if (Files.isRegularFile(jar)) {
            return jar;
        }
        try (ScratchFolder scratch = new ScratchFolder(Files.createDirectories(target))) {
            Path source = unpack(archive(release, scratch), scratch.path().resolve("source"));
            progress.accept("Building " + release.title() + ", to play its replays. This happens once.");
            compile(release, source, scratch);
            Files.createDirectories(jar.getParent());
            // Renamed into place, so that neither a second build nor a broken one leaves half a jar.
            return Files.move(source.resolve("target/charnel.jar"), jar, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UserError(release.title() + " could not be built in " + target + ": " + FileReads.reason(e), e);
        }
    }

    private Path archive(Release release, ScratchFolder scratch) throws IOException {
        Path zip = scratch.path().resolve("source.zip");
        // Its commit has no .gitattributes to keep the line ends as they were released.
        String[] command = {"git", "-c", "core.autocrlf=false", "archive", "--output=" + zip, release.commit()};
        if (!succeeds(release, scratch, checkout, command)) {
            throw new UserError(release.title() + " plays its own replays, and is built from commit "
                    + release.commit() + ", which git did not find in " + checkout + ".\n"
                    + "  Use a full clone, or run 'git fetch --unshallow' in a shallow one. Or copy "
                    + release.jarPath() + " from a package into target/releases/.\n"
                    + output(scratch));
        }
        return zip;
    }

    private static Path unpack(Path zip, Path folder) throws IOException {
        try (FileSystem archive = FileSystems.newFileSystem(zip);
                Stream<Path> entries = Files.walk(archive.getPath("/"))) {
            for (Path entry : entries.toList()) {
                Files.copy(entry, folder.resolve(entry.toString().substring(1)));
            }
        }
        return folder;
    }

    private static void compile(Release release, Path source, ScratchFolder scratch) throws IOException {
        String script = System.getProperty("os.name", "").startsWith("Windows") ? "mvn.cmd" : "mvn";
        // Within a Maven build, the Maven that is running need not be on the path.
        String home = System.getProperty("maven.home");
        String maven = home == null ? script : Path.of(home, "bin", script).toString();
        if (!succeeds(release, scratch, source, maven, "-B", "-q", "-Dquick", "-Dmaven.test.skip=true", "package")) {
            throw new UserError("The build of " + release.title() + " failed.\n" + output(scratch));
        }
    }

    private static boolean succeeds(Release release, ScratchFolder scratch, Path folder, String... command) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(scratch.path().resolve(LOG).toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        try {
            return scratch.run(builder) == 0;
        } catch (IOException e) {
            throw new UserError(
                    "Building " + release.title() + ", to play its replays, needs git and Maven, and " + command[0]
                            + " could not be run.",
                    e);
        }
    }

    private static String output(ScratchFolder scratch) throws IOException {
        return new String(Files.readAllBytes(scratch.path().resolve(LOG)), StandardCharsets.UTF_8)
                .indent(2)
                .stripTrailing();
    }
}
