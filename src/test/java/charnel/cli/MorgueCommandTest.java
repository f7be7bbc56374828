package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class MorgueCommandTest extends ThreeDeaths {
    @Test
    void findsGamesByPlaceKillerAndName() {
        assertThat(desk.run("morgue", "list", "--place", "D:5").ok().out().lines())
                .containsExactly(
                        "Id          Name  Place  XL  Hero              Ended       How",
                        "bbbb3333 *  幽霊  D:5    12  Minotaur Fighter  2026-03-03  slain by a jackal",
                        "aaaa1111 *  Oda   D:5    12  Minotaur Fighter  2026-03-01  slain by a jackal");
        assertThat(desk.run("morgue", "list", "--place", "dungeon", "--json").each("id"))
                .hasSize(3);
        assertThat(desk.run("morgue", "list", "--place", "Lair").ok().out()).isEqualTo("No games match.\n");
        assertThat(desk.run("morgue", "list", "--killer", "OGRE", "--json").each("id"))
                .containsExactly("aaaa2222");
        assertThat(desk.run("morgue", "list", "--name", "oda", "--json").each("id"))
                .containsExactly("aaaa2222", "aaaa1111");
        assertThat(desk.run("morgue", "list", "--name", "Nobody").ok().out()).isEqualTo("No games match.\n");
    }

    @Test
    void showsTheLatestOrTheOneNamed() {
        assertThat(desk.run("morgue", "show").ok().out()).isEqualTo("The dump of 幽霊 on D:5\n");
        for (Object which : List.of(
                "aaaa1",
                "morgue-aaaa1111",
                "morgue-aaaa1111.txt",
                desk.home().resolve("morgue/morgue-aaaa1111.txt"),
                firstOda)) {
            assertThat(desk.run("morgue", "show", which).ok().out()).isEqualTo("The dump of Oda on D:5\n");
        }
        assertThat(desk.run("morgue", "show", "--json").json().at("/lines/0").asText())
                .isEqualTo("The dump of 幽霊 on D:5");
    }

    @Test
    void refusesNoMatchAnAmbiguousOneAndALostDump() throws IOException {
        assertThat(desk.run("morgue", "show", "Nobody").failure(1)).contains("Nobody");
        assertThat(desk.run("morgue", "show", "Oda").failure(1)).contains("aaaa1111", "aaaa2222");
        assertThat(new Desk(folder.resolve("empty")).run("morgue", "show").failure(1))
                .contains("no dump");
        Files.delete(desk.home().resolve("morgue/morgue-bbbb3333.txt"));
        assertThat(desk.run("morgue", "show", "bbbb").failure(1)).contains("morgue-bbbb3333.txt");
    }

    @Test
    void aDumpCannotCommandTheTerminal() {
        assertThat(desk.run("morgue", "show", desk.write("odd.txt", "a\033[2Jb"))
                        .ok()
                        .out())
                .doesNotContain("\033")
                .contains("[2Jb");
    }

    @Test
    void scoresRunBestFirstWithSeedsAsStrings() {
        assertThat(desk.run("scores").ok().out().lines().skip(1).findFirst())
                .contains("1    300  幽霊  12  Minotaur Fighter  D:5    slain by a jackal");
        assertThat(desk.run("scores", "--json").each("points")).containsExactly("300", "200", "100");
        assertThat(desk.run("scores", "--json").json().at("/0/seed").textValue())
                .isEqualTo(Long.toString(Long.MAX_VALUE));
        assertThat(new Desk(folder.resolve("empty")).run("scores").ok().out()).contains("No game");
    }

    @Test
    void aDamagedLineOfTheLogIsSkippedAndNamed() throws IOException {
        Files.writeString(desk.store().home().log(), "points=many\n", java.nio.file.StandardOpenOption.APPEND);
        for (Desk.Result result : List.of(desk.run("scores", "--json"), desk.run("morgue", "list", "--json"))) {
            assertThat(result.ok().each("id")).hasSize(3);
            assertThat(result.err()).contains("xlogfile:4");
        }
    }
}
