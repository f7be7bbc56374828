package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.chance.Rng;
import charnel.content.RuleSet;
import charnel.ui.Launch;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayOptionsTest {
    private static final List<String> OPTIONS = List.of(
            "--name",
            "--species",
            "--background",
            "--player",
            "--seed",
            "--ghosts",
            "--vault-chance",
            "--home",
            "--bones-dir",
            "--wizard",
            "--no-strangers",
            "--window");
    private static final List<String> VALUES = List.of(
            "Oda",
            "7",
            "+7",
            "007",
            "0x7",
            "-1",
            "",
            " 7",
            "99999999999",
            "play",
            "bones",
            "--wizard",
            "a=b",
            "\"q\"",
            "@x",
            "幽霊",
            "${user.name}");

    @TempDir
    Path home;

    private Call call() {
        return new Call(
                new Desk(home).shell("", new ByteArrayOutputStream(), new ByteArrayOutputStream()),
                () -> TestContent.CATALOGUE);
    }

    @Test
    void whateverTheShortcutAcceptsPicocliReadsTheSameWay() {
        Rng rng = new Rng(1);
        int accepted = 0;
        for (int trial = 0; trial < 300; trial++) {
            List<String> args = new ArrayList<>(rng.oneIn(4) ? List.of() : List.of("play"));
            for (int left = rng.between(1, 3); left > 0; left--) {
                args.add(rng.pick(OPTIONS));
                if (!rng.oneIn(5)) {
                    args.add(rng.pick(VALUES));
                }
            }
            Call quick = call();
            Optional<Runnable> command = Shortcut.parse(args, quick);
            if (command.isPresent()) {
                accepted++;
                Call full = call();
                assertThat(command.get())
                        .as("%s", args)
                        .usingRecursiveComparison()
                        .ignoringFields("call")
                        .withStrictTypeChecking()
                        .isEqualTo(Parser.parse(args, full));
                assertThat(Arrays.asList(quick.home, quick.bonesDir))
                        .isEqualTo(Arrays.asList(full.home, full.bonesDir));
            }
        }
        assertThat(accepted).isBetween(30, 270);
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
                .isEqualTo(new Launch("Oda<1b>", "deep-elf", "conjurer", -1L, "ann", "crawl", false, null, true));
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

    private Launch launch(String... options) {
        Call call = call();
        return ((PlayCommand) Parser.parse(
                        Stream.concat(Stream.of("play"), Stream.of(options)).toList(), call))
                .options.launch(call);
    }
}
