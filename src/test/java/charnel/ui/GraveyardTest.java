package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.protocol.Archive;
import charnel.ui.display.Key;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraveyardTest {
    @TempDir
    Path home;

    private String deathScreen;

    @BeforeEach
    void die() {
        try (Player player = Player.asWizard(home, "Mira", "fighter", 1)) {
            deathScreen = player.wizard("xl 8", "give potion-of-curing").die().words();
        }
    }

    @Test
    void theDeathScreenTellsWhatMustBeFacedBeforeTheFigures() {
        assertThat(deathScreen)
                .containsSubsequence(
                        "a wizard's whim", "Beware its", "that you never did", "It wishes", "leave you", "Body");
    }

    @Test
    void aTombOpensOnItsLegendWithTheSheetOneKeyAway() {
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("ga").words()).contains("The legend of Mira").doesNotContain("Hit dice");
            assertThat(player.type("g").words()).contains("How it fights");
            assertThat(player.press(Key.ESCAPE, Key.ESCAPE, Key.TAB).words()).contains("one hero: Mira");
        }
    }

    @Test
    void anEpitaphCanBeWrittenLaterAndChangedBack() {
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("gaeBold.\neRash.\neBold.\ne\n").words()).contains("\"Bold.\"");
            Archive archive = player.starter().archive();
            assertThat(archive.open(archive.tombs().get(0)).epitaph()).contains("Bold.");
        }
    }
}
