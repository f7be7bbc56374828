package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.dead.RuleSet;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.morgue.Morgue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    @TempDir
    Path home;

    private Desk desk;
    private Path replay;

    @BeforeEach
    void playAndDie() {
        desk = new Desk(home);
        replay = die("Oda", 1);
    }

    private Path die(String name, long seed) {
        try (Session game = desk.store()
                .starter()
                .start(new Setup(name, "human", "fighter", seed, "ann", RuleSet.DEFAULT, false, null, true, false))) {
            game.submit(new charnel.protocol.Command.Wait());
            game.submit(new charnel.protocol.Command.Wizard("die"));
            return Morgue.replayBeside(Path.of(game.aftermath().orElseThrow().morguePath()));
        }
    }

    @Test
    void verifiesByPathOrByName() {
        assertThat(desk.run("replay", replay, "--verify").ok().out()).contains("Verified: 2 commands", "Oda, D:1");
        var report = desk.run("replay", "Oda", "--verify", "--json").ok().json();
        assertThat(report.get("outcome").asText()).isEqualTo("died");
        assertThat(report.get("seed").textValue()).isEqualTo("1");
    }

    @Test
    void refusesNoMatchAndAnAmbiguousOne() {
        die("Oda", 2);
        assertThat(desk.run("replay", "Nobody", "--verify").failure(1)).contains("Nobody");
        assertThat(desk.run("replay", "Oda", "--verify").failure(1)).contains("matches 2 games");
        assertThat(desk.run("replay", replay, "--json").failure(2)).contains("--verify");
    }

    @Test
    void refusesAReplayThatIsDamagedOrIsOfAnotherGame() throws IOException {
        String text = Files.readString(replay);
        assertThat(desk.run("replay", desk.write("cut.replay", text.substring(0, text.length() / 2)))
                        .failure(1))
                .contains("cut.replay");
        assertThat(desk.run(
                                "replay",
                                desk.write("other.replay", text.replace("\"seed\":\"1\"", "\"seed\":\"2\"")),
                                "--verify")
                        .failure(1))
                .contains("parts from the recorded game");
    }
}
