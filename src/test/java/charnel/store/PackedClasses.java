package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.store.disk.FileReads;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Packs what {@link ClassListRun} needs where any account can read it, with a class archive so that each launch is cheap. */
final class PackedClasses {
    private PackedClasses() {}

    /** The command that runs a rehearsal, but for its arguments. */
    static List<String> command(Path folder) throws IOException, URISyntaxException, InterruptedException {
        Path archive = folder.resolve("classes.jsa");
        List<String> java = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:ArchiveClassesAtExit=" + archive,
                "-Xlog:disable",
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-Dsun.reflect.inflationThreshold=100000",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                classPath(folder),
                Rehearsal.class.getName()));
        List<String> training = Stream.concat(
                        java.stream(),
                        Stream.of(
                                folder.resolve("home").toString(),
                                "",
                                "start A",
                                "goto D:5",
                                "die",
                                "start B",
                                "goto D:5",
                                "see",
                                "goto D:6",
                                "die"))
                .toList();
        assertThat(new ProcessBuilder(training)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
        for (Path file : Stream.concat(Stream.of(folder), FileReads.list(folder).stream())
                .toList()) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
        java.set(1, "-XX:SharedArchiveFile=" + archive);
        return java;
    }

    private static String classPath(Path folder) throws IOException, URISyntaxException {
        List<Path> jars = new ArrayList<>(List.of(folder.resolve("charnel.jar")));
        for (Class<?> library : List.of(JsonNode.class, JsonFactory.class, JsonCreator.class, Nullable.class)) {
            jars.add(Files.copy(source(library), folder.resolve(library.getSimpleName() + ".jar")));
        }
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jars.get(0))))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            add(out, Path.of("data"), "data/");
            add(out, source(Store.class).resolve("charnel"), "charnel/");
            add(out, source(Rehearsal.class).resolve("charnel"), "charnel/");
        }
        return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private static void add(ZipOutputStream out, Path folder, String prefix) throws IOException {
        for (String file : Samples.files(folder)) {
            out.putNextEntry(new ZipEntry(prefix + file));
            Files.copy(folder.resolve(file), out);
        }
    }

    private static Path source(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
