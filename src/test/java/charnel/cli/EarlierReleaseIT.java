package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.ui.Tmux;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real replays of release 1.0, handed to that release by the packaged game. */
class EarlierReleaseIT {
    private static final Path RELEASE =
            Path.of("src/test/resources/release-1.0").toAbsolutePath();
    private static final String FROM_CHECKOUT = "\"$CHECKOUT/charnel\" --home home ";
    private static final String FROM_PACKAGE = "\"$HOME/my games/charnel\" --home home ";
    private static final String FENN = "'" + RELEASE.resolve("replays/fenn.replay") + "'";

    @TempDir
    static Path user;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        new Account(user).unpackInto("my games");
    }

    @ParameterizedTest
    @CsvSource({"fenn, Fenn, 3854, 3839, D:9", "cass, Cass, 2183, 2108, D:6"})
    void itVerifiesFromACheckoutAndFromAPackage(String file, String name, int commands, int turns, String place)
            throws Exception {
        Path replay = RELEASE.resolve("replays/" + file + ".replay");
        for (String game : List.of(FROM_CHECKOUT, FROM_PACKAGE)) {
            JsonNode report =
                    sh(game + "replay '" + replay + "' --verify --json").ok().json();
            assertThat(List.of("file", "verified", "name", "commands", "turns", "place", "outcome"))
                    .map(field -> report.get(field).asText())
                    .containsExactly(replay.toString(), "true", name, "" + commands, "" + turns, place, "died");
        }
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @Test
    void aDriftIsReportedOnceWithItsExitCode() throws Exception {
        new Desk(folder)
                .write(
                        "-other.replay",
                        Files.readString(RELEASE.resolve("replays/fenn.replay")).replaceFirst("\"seed\":\"", "$09"));
        assertThat(sh(FROM_PACKAGE + "replay --verify -- -other.replay").failure(1))
                .hasLineCount(1)
                .contains("-other.replay", "parts from the recorded game");
    }

    @Test
    void theContentThatIsAskedForIsHandedOn() throws Exception {
        String verify = FROM_PACKAGE + "replay " + FENN + " --verify --data data";
        assertThat(sh("cp -R '" + RELEASE.resolve("data") + "' data && " + verify)
                        .ok()
                        .out())
                .contains("Verified", "Fenn, D:9");
        Path monsters = folder.resolve("data/monsters.json");
        Files.writeString(monsters, Files.readString(monsters).replaceFirst("\"hp\": \\d+", "$01"));
        assertThat(sh(verify).failure(1)).contains("was recorded with other content");
    }

    @Test
    void anEndingThatWasLeftUnwrittenGivesAReplayThatVerifiesByName() throws Exception {
        sh("mkdir -p home/saves && cp '" + RELEASE + "'/saves/*.ending home/saves")
                .ok();
        assertThat(new Desk(folder.resolve("home")).store().starter().saves()).isEmpty();
        assertThat(sh(FROM_PACKAGE + "replay Fitch --verify").ok().out()).contains("Verified", "Fitch");
    }

    @Test
    void itIsWatchedOnATerminalAndChangesNothingStored() {
        Desk desk = new Desk(folder.resolve("home"));
        desk.write("saves/options.txt", "hints = on\n");
        List<String> before = desk.files();
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter("clear; '" + Path.of("charnel").toAbsolutePath() + "' --home home replay " + FENN
                    + "; echo left with $?");
            terminal.await("Fenn the");
            terminal.press(">");
            terminal.await("Dungeon:2");
            terminal.press("q");
            terminal.await("left with 0\\s+ready:\\s*$");
        }
        assertThat(desk.files()).isEqualTo(before);
    }

    @Test
    void aBareJarOrACheckoutWithNoHistorySaysWhatItNeeds() throws Exception {
        String verify = " -jar charnel.jar --home home replay --verify " + FENN;
        assertThat(sh("cp \"$CHECKOUT/target/charnel.jar\" . && java" + verify).failure(1))
                .contains("releases/charnel-1.0.0.jar is missing");
        assertThat(sh("java -Dcharnel.checkout=." + verify).failure(1)).contains("5d32aea", "full clone");
        assertThat(folder.resolve("target")).isEmptyDirectory();
    }

    /** Maven is a stand-in here, since the real one has just built the same commit for the package. */
    @Test
    void aCheckoutBuildsTheReleaseOnceAndSaysSo() throws Exception {
        new Desk(folder).write("tools/mvn", """
            #!/bin/sh
            grep -q '<version>1.0.0</version>' pom.xml && mkdir target &&
            cp "$CHECKOUT/target/releases/charnel-1.0.0.jar" target/charnel.jar
            """).toFile().setExecutable(true);
        String verify = "PATH=$PWD/tools:$PATH java -Dcharnel.checkout=clone -jar \"$CHECKOUT/target/charnel.jar\""
                + " --home home replay --verify --json " + FENN;
        Desk.Result first = sh("git clone -q --shared --no-checkout \"$CHECKOUT\" clone && " + verify)
                .ok();
        assertThat(first.err()).contains("Building Charnel 1.0.0");
        assertThat(first.json().get("verified").asBoolean()).isTrue();
        assertThat(sh(verify).ok()).isEqualTo(new Desk.Result(0, first.out(), ""));
    }

    private Desk.Result sh(String script) throws Exception {
        return new Account(user).sh(folder, script);
    }
}
