package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.basic.ItemCategory;
import charnel.protocol.View;
import charnel.store.save.Playback;
import charnel.ui.display.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the keys for the pack, skill targets and orders do is saved and replayed, whichever keys they are. */
class PackRecordTest {
    @TempDir
    Path home;

    @Test
    void reboundKeysAreInTheHelpAndWhatTheyDoSurvivesASaveAndAReplay() throws IOException {
        Files.createDirectories(home.resolve("saves"));
        Files.writeString(home.resolve("saves/options.txt"), """
                hints = off
                key.inscribe = }
                key.adjust = +
                key.swap-weapons = ;
                key.auto-pick-up = Ctrl-B
                key.orders = e
                """);
        try (Player player = Player.asWizard(home, "Ash", "fighter", 7)) {
            assertThat(player.type("?i").words())
                    .contains(
                            "} inscribe",
                            "+ change the letter",
                            "; swap between",
                            "Ctrl-B switch",
                            "e shout",
                            "!a !f ask");
            player.wizard("give dagger", "give dog-whistle", "learn magic-dart").press(Key.ESCAPE);
            char whistle = letterOf(player, "dog whistle");
            player.type("V" + whistle).press(Key.ESCAPE);
            player.type("+i" + letterOf(player, "dagger") + "b}b!w\n+saZ").press(Key.ESCAPE, Key.control('B'));
            assertThat(player.type("eg").words()).contains("to wait here.");
            player.type("\\a").press(Key.ESCAPE).type("m+a7.5\n").press(Key.ESCAPE);
            assertThat(player.type(";").words()).contains("Really wield");
            player.press(Key.INTERRUPT);
        }
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("cy").words()).contains("You wield a +0 dagger");
            player.type("db\ny").wizard("die");
        }
        Playback playback = Playback.open(replay(), TestContent.CATALOGUE);
        playback.verify();
        View view = playback.game().view();
        assertThat(view.floor().piles().stream().flatMap(pos -> view.floor().items(pos).stream()))
                .anyMatch(item -> item.label().equals("a +0 dagger {!w}"));
        assertThat(view.spells().get(0).letter()).isEqualTo('Z');
        assertThat(view.skills().get(0).target()).isEqualTo(75);
        assertThat(view.pickUpChoices().off()).isTrue();
        assertThat(view.pickUpChoices().unknown()).containsEntry(ItemCategory.RING, false);
    }

    private static char letterOf(Player player, String name) {
        String row = player.type("i")
                .screen()
                .lines()
                .filter(line -> line.contains(name))
                .findFirst()
                .orElseThrow();
        player.press(Key.ESCAPE);
        return row.charAt(3);
    }

    private Path replay() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("morgue"))) {
            return files.filter(file -> file.toString().contains(".replay"))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
