package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongLogTest {
    private static final int GAMES = 160_000;

    @Test
    void everyGameOfALongLogIsListedInASmallHeap(@TempDir Path home) throws IOException, InterruptedException {
        Desk desk = new Desk(home);
        desk.store().log().append(Desk.game("THE-ID", "Oda", "D:5", 1));
        Path log = desk.store().home().log();
        String line = Files.readString(log);
        try (Writer out = Files.newBufferedWriter(log)) {
            for (int game = 0; game < GAMES; game++) {
                out.write(line.replace("THE-ID", "%012x".formatted(game)));
            }
        }
        assertThat(Files.size(log)).isGreaterThan(44 << 20);

        Process list = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "morgue",
                        "list",
                        "--json",
                        "--home=" + home)
                .redirectErrorStream(true)
                .start();
        assertThat(list.inputReader()
                        .lines()
                        .filter(printed -> printed.startsWith("    \"id\""))
                        .count())
                .isEqualTo(GAMES);
        assertThat(list.waitFor()).isZero();
    }
}
