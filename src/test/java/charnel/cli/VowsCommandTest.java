package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.dead.RuleSet;
import charnel.protocol.Command;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VowsCommandTest {
    @TempDir
    Path home;

    @Test
    void anUnknownVowIsRefusedWithTheChoices() {
        assertThat(new Desk(home)
                        .run("play", "--vow", "thirst", "--vow", "silence")
                        .failure(2))
                .contains("--vow cannot be 'silence'", "no-retreat");
        assertThat(new Desk(home).run("completion").ok().out()).contains("--vow", "no-retreat");
    }

    @Test
    void aReplayKeepsItsVows() {
        Desk desk = new Desk(home);
        try (Session game = desk.store()
                .starter()
                .start(new Setup(
                        "Oda",
                        "human",
                        "fighter",
                        1,
                        "ann",
                        RuleSet.DEFAULT,
                        false,
                        null,
                        true,
                        false,
                        null,
                        List.of("quick-dead", "announced")))) {
            game.submit(new Command.Wizard("xl 20"));
            game.submit(new Command.Wizard("goto D:2"));
            for (int turn = 0; turn < 30; turn++) {
                game.submit(new Command.Wait());
            }
            game.submit(new Command.Wizard("die"));
        }
        assertThat(desk.run("replay", "Oda", "--verify").ok().out()).contains("Verified");
    }

    @Test
    void scoresTellOfVowsAndWins() throws IOException {
        Desk desk = new Desk(home);
        assertThat(desk.run("scores", "--wins").ok().out()).contains("No scored game has been won yet.");
        desk.store().log().append(Desk.game("aaaa1111", "Oda", "D:5", 1));
        Path log = desk.store().home().log();
        Files.writeString(
                log, Files.readString(log).replace("outcome=died", "outcome=won\tgod=obol\troute=D,Lair\tvows=thirst"));

        assertThat(desk.run("scores").ok().out()).contains("thirst");
        assertThat(desk.run("scores", "--json").json().at("/0/vows/0").asText()).isEqualTo("thirst");
        assertThat(desk.run("scores", "--wins", "--player", "Ann").ok().out())
                .contains("1 win.")
                .containsPattern("Won +Obol\\n")
                .containsPattern("Not yet +Human");
        assertThat(desk.run("scores", "--wins", "--player", "ann", "--json")
                        .json()
                        .get("routes"))
                .filteredOn(route -> route.get("wins").asInt() == 1)
                .map(route -> route.get("id").asText())
                .containsExactly("Lair");
        assertThat(desk.run("scores", "--player", "ann").failure(2)).contains("--wins");
    }
}
