package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.Catalogue;
import charnel.content.creature.Background;
import charnel.protocol.Session;
import charnel.ui.display.Key;
import charnel.ui.screen.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TitleTest {
    @TempDir
    Path home;

    @Test
    void threeEntersLeadFromTheTitleToTheMap() {
        try (Player player = Player.atTitle(home)) {
            assertThat(player.screen())
                    .contains("New game", "Graveyard", "Scores")
                    .doesNotContain("Continue");
            assertThat(player.type("\n\n\n").screen()).contains("AC", "Turn 0", "Hint: you are the @");
            assertThat(player.underCursor()).isEqualTo('@');
        }
    }

    @Test
    void everySpeciesAndBackgroundIsDescribedInFull() {
        Catalogue catalogue = TestContent.CATALOGUE;
        try (Player player = Player.atTitle(home).type("n")) {
            List<Background> backgrounds = catalogue.backgrounds().all();
            for (int b = 0; b < backgrounds.size(); b++) {
                for (int s = 0; s < catalogue.species().all().size(); s++) {
                    assertThat(player.press(Row.letter(b), Row.letter(backgrounds.size() + s))
                                    .words())
                            .contains(
                                    backgrounds.get(b).description(),
                                    catalogue.species().all().get(s).description());
                }
                assertThat(player.type("?").screen())
                        .contains(backgrounds.get(b).name());
                player.press(Key.ESCAPE);
            }
        }
    }

    @Test
    void aTypedNameAndAChosenRuleSetAreSavedAndContinued() {
        try (Player player = Player.atTitle(home)) {
            player.type("n\n" + Player.WIDE_NAME + "too long").press(Key.DOWN).type("\n..S");
            assertThat(player.hasLeft()).isTrue();
        }
        try (Player player = Player.atTitle(home)) {
            assertThat(player.screen()).contains("Continue " + Player.WIDE_NAME);
            try (Session saved = player.starter().resume(Player.WIDE_NAME)) {
                assertThat(saved.view().setup().ghosts())
                        .isEqualTo(TestContent.CATALOGUE.ruleSets().all().get(1).id());
                assertThat(player.type("c").words()).contains("is already open");
            }
            assertThat(player.type("\nc").screen()).contains(Player.WIDE_NAME, "Turn 2");
        }
    }

    @Test
    void emptyListsAndEachPageOfHelpFitTheScreen() {
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("g").screen()).contains("Nobody lies here yet");
            assertThat(player.press(Key.ESCAPE).type("s").screen()).contains("No scored game");
            assertThat(player.press(Key.ESCAPE).type("?").screen())
                    .contains("explore", "abandon")
                    .doesNotContain("Space more");
            assertThat(player.type("m").screen())
                    .contains("runed door", "potion")
                    .doesNotContain("Space more");
            assertThat(player.type("d").screen()).contains("Haunts").doesNotContain("Space more");
        }
    }

    @Test
    void aSmallTerminalSaysWhatItNeedsAndTakesNoKeys() {
        try (Player player = Player.atTitle(home)) {
            assertThat(player.resize(60, 20).type("q").words()).contains("needs 80x24", "is 60x20");
            assertThat(player.resize(80, 24).screen()).contains("New game");
        }
    }

    @Test
    void optionsAreObeyedAndABadLineIsNamed() throws IOException {
        Files.createDirectories(home.resolve("saves"));
        Files.writeString(home.resolve("saves/options.txt"), "hints = off\nhp-warning = lots\nkey.explore = 0\n");
        try (Player player = Player.atTitle(home)) {
            assertThat(player.words()).contains("line 2: hp-warning must be a number");
            assertThat(player.type("\n\n\n\n").screen()).contains("0 explore").doesNotContain("Hint:");
            assertThat(player.type("o").screen()).contains("o does nothing here");
        }
    }
}
