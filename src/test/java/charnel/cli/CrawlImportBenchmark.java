package charnel.cli;

import charnel.store.crawl.Sample;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Times the import of 2,000 of Crawl's dumps by a new process, from a folder and from a zip. Each is as long as that of a late
 * death, and each leaves a ghost. After {@code mvn package}:
 * {@code java -cp target/charnel.jar:target/test-classes charnel.cli.CrawlImportBenchmark}
 */
final class CrawlImportBenchmark {
    private static final int DUMPS = 2_000;
    private static final int NOTES = 800;

    private CrawlImportBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path root = Files.createTempDirectory("charnel-crawl");
        try {
            Path folder = Files.createDirectory(root.resolve("morgue"));
            Path zip = root.resolve("morgue.zip");
            try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
                for (int game = 0; game < DUMPS; game++) {
                    String name = "morgue-Wren-" + game + ".txt";
                    byte[] dump = dump(game);
                    Files.write(folder.resolve(name), dump);
                    out.putNextEntry(new ZipEntry(name));
                    out.write(dump);
                }
            }
            System.out.println(DUMPS + " dumps of " + dump(0).length / 1000 + " KB");
            time("A folder", folder, root.resolve("first"));
            time("The folder again", folder, root.resolve("first"));
            time("A zip", zip, root.resolve("second"));
        } finally {
            try (Stream<Path> files = Files.walk(root)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    private static byte[] dump(int game) {
        String notes = IntStream.range(0, NOTES)
                .mapToObj(note -> "%6d | Lair:%d   | Reached skill level %d in Polearms\n"
                        .formatted(game + 31 * note, 1 + note % 5, note % 27))
                .collect(Collectors.joining());
        return Sample.WREN
                .level(3 + game % 25)
                .with("41200", Integer.toString(game), "\nAction", notes + "\nAction")
                .bytes();
    }

    /** With the flags that the launcher gives to an import. */
    private static void time(String label, Path source, Path home) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "bones",
                        "import",
                        source.toString(),
                        "--home",
                        home.toString(),
                        "--bones-dir",
                        home.resolve("saves/bones").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String report = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(label + " failed");
        }
        System.out.printf(
                "%s: %.1f s. %s%n",
                label,
                (System.nanoTime() - start) / 1e9,
                report.lines().findFirst().orElse(""));
    }
}
