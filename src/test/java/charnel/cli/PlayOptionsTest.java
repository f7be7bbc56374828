package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.cli.play.PlayCommand;
import charnel.cli.shell.CommandContext;
import charnel.content.dead.RuleSet;
import charnel.ui.LaunchOptions;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayOptionsTest {
    @TempDir
    Path home;

    private CommandContext context() {
        return new CommandContext(
                new Desk(home).shell("", new ByteArrayOutputStream(), new ByteArrayOutputStream()),
                () -> TestContent.CATALOGUE);
    }

    @Test
    void settlesTheHeroHoweverItIsSpelt() {
        assertThat(launch(
                        "--name",
                        " Oda\033",
                        "--species",
                        "Deep Elf",
                        "--background",
                        "CONJURER",
                        "--seed",
                        "-1",
                        "--player",
                        "ann",
                        "--ghosts",
                        "Crawl",
                        "--no-strangers",
                        "--wizard"))
                .isEqualTo(
                        new LaunchOptions("Oda<1b>", "deep-elf", "conjurer", -1L, "ann", "crawl", false, null, true));
    }

    @Test
    void theRuleSetsOwnVaultChanceIsNoChange() {
        String usual = Integer.toString(
                TestContent.CATALOGUE.ruleSets().get(RuleSet.DEFAULT).vaultPercent());
        assertThat(launch("--vault-chance", usual).vaultChance()).isNull();
        assertThat(launch("--vault-chance", "0", "--ghosts", "hack").vaultChance())
                .isNull();
        assertThat(launch("--vault-chance", "0").vaultChance()).isZero();
    }

    @Test
    void aWrongChoiceIsRefusedBeforeTheScreenIsTaken() {
        Desk desk = new Desk(home);
        assertThat(desk.run("play", "--species", "hobbit").failure(2)).contains("hobbit", "minotaur");
        assertThat(desk.run("play", "--name", " ").failure(2)).contains("--name");
        assertThat(desk.run("--wizard", "scores").failure(2)).contains("--wizard must come after the command");
    }

    private LaunchOptions launch(String... options) {
        CommandContext context = context();
        return ((PlayCommand) Parser.parse(
                        Stream.concat(Stream.of("play"), Stream.of(options)).toList(), context))
                .options.launch(context);
    }
}
