package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
