package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.engine.Scene;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GhostScreensTest {
    private static final String VAULT = """
            ################
            #<....:::::::..#
            #.....:.....:..#
            #....@=..W..:..#
            #.....:...g.:..#
            #.....:::::::..#
            ################""";
    private static final String EPITAPH = "Should have read the scroll.";

    @TempDir
    Path home;

    /** A real death, through the death screen. */
    private Departed bury(String name) {
        try (Player player = Player.asWizard(home, name, "conjurer", 1)) {
            player.wizard("xl 8", "skill conjurations 27", "skill spellcasting 27")
                    .type("...")
                    .die()
                    .type("e" + EPITAPH + "\n");
            return player.starter()
                    .archive()
                    .open(player.starter().archive().tombs().get(0));
        }
    }

    private Scene vault(String map, String name) {
        Scene scene = Scene.of(map);
        scene.ghost('W', bury(name));
        return scene;
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mira", Player.WIDE_NAME, "Wolfeschlegelsteinhausenberger"})
    void theSealAsksWithTheOddsTheHoardAndTheWaysOut(String name) {
        Scene scene = vault(VAULT, name);
        scene.monster('g', "goblin");
        Player player = Player.in(home, scene);
        assertThat(player.screen()).contains("sealed in", "Behind the glass", "Hint: the ghost is sealed in");
        // The ghost speaks on the first key, which with a long name is more than a screen.
        assertThat(player.type(".").press(Key.ESCAPE, 'l').awaitForecast().words())
                .contains(
                        "Open the runed door?",
                        name,
                        "novice Human Conjurer",
                        EPITAPH,
                        "Chance to hit",
                        "Played out 21 times",
                        "a goblin",
                        "Hoard",
                        "stairs are 4 steps away");

        assertThat(player.type("n").screen()).contains("@=");
        assertThat(scene.view().time()).as("only the wait took time").isEqualTo(10);
    }

    @Test
    void readingTheMorgueRevealsItsSpellsAndTheDoorStillOpens() {
        Scene scene = vault(VAULT, "Mira");
        Player player = Player.in(home, scene).type("l");
        assertThat(player.screen()).contains("hidden").doesNotContain("Magic Dart");
        assertThat(player.type("m").screen()).contains("Mira's morgue", "Human Conjurer");
        assertThat(player.press(Key.ESCAPE).screen()).contains("Magic Dart", "Open the runed door?");
        player.type("y");
        assertThat(scene.view().monsters()).noneMatch(MonsterView::sealed);
    }

    @Test
    void aCastersGhostIsNotCalledSafeUntilItsMorgueIsRead() {
        Player player = Player.in(home, vault(VAULT, "Mira").wizard("xl 27", "skill long-blades 27"));
        assertThat(player.awaitForecast().screen()).containsPattern("Mira's ghost +unknown");
        assertThat(player.type("lm").press(Key.ESCAPE).awaitForecast().screen())
                .containsPattern("Mira's ghost +(trivial|low)");
    }

    @Test
    void aGhostThatCannotBeSeenFromTheDoorIsStillWarnedOf() {
        String hidden = """
                ##############
                #<...#####...#
                #...@=.#W:.a.#
                #....#...#...#
                #....#####...#
                #............#
                ##############""";
        Scene scene = vault(hidden, "Mira");
        assertThat(Player.in(home, scene).type("l").words())
                .contains("One may be waiting out of sight")
                .doesNotContain("Mira");
        scene.submit(new Command.Cancel());
        scene.hero().pos = scene.at('a');
        scene.submit(new Command.Cancel());
        scene.hero().pos = scene.at('@');
        assertThat(Player.in(home, scene)
                        .press(Key.ESCAPE, 'l', 'm', Key.ESCAPE)
                        .words())
                .contains("Mira's ghost, out of sight", "Magic Dart");
    }

    @Test
    void aHeldStepNorthWestDoesNotAnswerYes() {
        Scene scene = vault(
                VAULT.replace("#....@=..W..:..#", "#.....:..W..=..#").replace(":...g.:..#", ":.....:@.#"), "Mira");
        Player player = Player.in(home, scene).type("yyy");
        assertThat(player.screen()).contains("Open the runed door?");
        player.type("Y");
        assertThat(scene.view().monsters()).noneMatch(MonsterView::sealed);
    }

    @Test
    void aTransporterAsksTheSameAndLeadsBack() {
        Scene scene = vault(VAULT.replace("#....@=..W..:..#", "#...@0:0..W.:..#"), "Mira")
                .wizard("xl 20");
        Player player = Player.in(home, scene).type("l>");
        assertThat(player.words()).contains("Take the transporter in?", "A twin transporter leads back");
        player.type("y");
        assertThat(scene.view().monsters()).noneMatch(MonsterView::sealed);
        player.press(Key.ESCAPE, '>');
        assertThat(scene.view().monsters()).isNotEmpty().allMatch(MonsterView::sealed);
    }

    @Test
    void lastMomentsPlayFrameByFrameFromTheExamineCursor() {
        Player player = Player.in(home, vault(VAULT, "Mira")).type("xw");
        assertThat(player.screen()).contains("The last moments of Mira", "1 of ", "@");
        assertThat(player.press(Key.RIGHT).screen()).contains("2 of ");
        assertThat(player.type(" ").waitMillis(20_000).words()).contains("Mira was killed by", "Space again");
    }

    @Test
    void aHauntIsDrawnExaminedAimedAtAndBuried() {
        Scene scene = Scene.of(VAULT.replace('=', '.')).wizard("xl 27", "skill conjurations 27", "learn magic-dart");
        scene.slay(scene.ghost('W', bury("Mira")));
        assertThat(Player.in(home, scene).screen())
                .as("remains show through belongings")
                .contains("@...%");
        for (int turn = 0; turn < 60 && scene.view().haunts().isEmpty(); turn++) {
            scene.endure(1, new Command.Wait());
        }
        Player player = Player.in(home, scene);
        assertThat(player.press(Key.ESCAPE, '.').screen()).contains("Mira's haunt", "Hint: no wall stops a haunt");
        assertThat(player.type("xv").words())
                .contains(scene.view().haunts().get(0).temperament().title(), "Bury its remains", "m its morgue");
        assertThat(player.press(Key.ESCAPE, Key.ESCAPE).type("za").screen()).contains("It will pass straight through.");
        for (int tries = 0;
                tries < 100 && scene.view().chronicle().ghosts().get(0).standing() != Chronicle.Standing.AT_REST;
                tries++) {
            scene.hero().pos = scene.at('W');
            scene.wizard("heal");
            player.press(Key.ESCAPE, 'D');
        }
        assertThat(scene.view().chronicle().ghosts())
                .singleElement()
                .extracting(Chronicle.Meeting::standing)
                .isEqualTo(Chronicle.Standing.AT_REST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mira", Player.WIDE_NAME})
    void theDeathScreenIsDeafForHalfASecondThenShowsTheGhost(String name) {
        try (Player player = Player.asWizard(home, name, "conjurer", 1)) {
            player.wizard("goto D:5", "give potion-of-curing", "give scroll-of-identify", "die")
                    .waitMillis(499)
                    .type("\nq");
            assertThat(player.screen()).contains("AC").doesNotContain("N new game");
            assertThat(player.waitMillis(1).words())
                    .contains(
                            "a wizard's whim",
                            "Unused",
                            "of curing",
                            name + "'s ghost",
                            "Magic Dart",
                            "Temper",
                            "e epitaph",
                            "m morgue")
                    .doesNotContain("identify");
            assertThat(player.type("e" + EPITAPH + "\n").screen()).contains(EPITAPH);
            assertThat(player.type("m").screen()).contains("morgue", "Human Conjurer");
            assertThat(player.press(Key.ESCAPE, 'N').screen()).contains("Turn 0", "Dungeon:1");
        }
    }

    @Test
    void anAbandonedGameSaysWhyItLeavesNoGhostAndIsScored() {
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("n\nAsh\n").press(Key.control('Q'), 'y').screen())
                    .contains("Abandon Ash?");
            assertThat(player.type("Y").waitMillis(500).screen()).contains("Your bones", "WALKED AWAY");
            assertThat(player.type("ts").screen()).contains("1.", "Ash");
            assertThat(player.type("a").screen()).contains("Ash's morgue");
        }
    }

    @Test
    void theGraveyardShowsTheSheetAndDeletesOnlyWhenToldTo() {
        bury(Player.WIDE_NAME);
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("g").screen()).contains("1 haunting", "Human Conjurer", "D:5");
            assertThat(player.type("a").words()).contains(EPITAPH, "m morgue", "w last moments");
            player.type("dn");
            assertThat(player.starter().archive().tombs()).hasSize(1);
            assertThat(player.type("dY").screen()).contains("Nobody lies here yet");
        }
    }

    @Test
    void aReplayPausesStepsAndSpeedsUp() {
        Scene scene = Scene.of(VAULT.replace('=', ':'));
        List<Command> commands = Collections.nCopies(100, new Command.Wait());
        Player player = new Player(home, LaunchOptions.by("tester"))
                .opening(flow -> flow.watch(scene.engine(), commands.iterator()));
        assertThat(player.waitMillis(1000).screen()).contains("Turn 4 ");
        assertThat(player.type(" ").waitMillis(5000).type(".").screen()).contains("Turn 5 ", "Space play");
        assertThat(player.type("+++++ ").waitMillis(1000).screen()).contains("Turn 100 ", "The record ends here.");
        assertThat(player.type("q").hasLeft()).isTrue();
    }

    @Test
    void diggingAwayFromRemainsWalksToThem() {
        Scene scene = Scene.of(VAULT.replace('=', '.'));
        assertThat(Player.in(home, scene).type("D").words()).contains("no remains here to bury");
        scene.slay(scene.ghost('W', bury("Mira")));
        Player player = Player.in(home, scene);
        for (int tries = 0; tries < 20 && !scene.hero().pos.equals(scene.at('W')); tries++) {
            player.press(Key.ESCAPE, 'D');
        }
        assertThat(scene.hero().pos).isEqualTo(scene.at('W'));
    }

    @Test
    void theNameOfAHeroJustLostIsNotSuggested() {
        try (Player player = Player.asWizard(home, "Mira", "fighter", 1)) {
            player.wizard("die").waitMillis(500).type("tn\n");
            for (int tries = 0; tries < 400; tries++) {
                assertThat(player.press(Key.TAB).screen())
                        .contains("another name")
                        .doesNotContain("> Mira");
            }
        }
    }
}
