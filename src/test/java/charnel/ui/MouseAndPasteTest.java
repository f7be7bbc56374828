package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import charnel.ghost.Corpse;
import charnel.ui.display.Click;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MouseAndPasteTest {
    @TempDir
    Path home;

    /** Clicks some cells east of the first place where these words are shown. */
    private static Player click(Player player, boolean left, String words, int east) {
        List<String> rows = player.screen().lines().toList();
        int y = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).contains(words))
                .findFirst()
                .orElseThrow();
        return player.press(new Click(left, rows.get(y).indexOf(words) + east, y).key());
    }

    private static Player paste(Player player, String text) {
        return player.press(text.codePoints().map(Key::pasted).toArray());
    }

    @Test
    void aLeftClickTravelsStepsAndAttacks() {
        Scene scene = Scene.of(RepeatKeysTest.HALL);
        Player player = Player.in(home, scene);
        click(player, true, "@", 3);
        assertThat(scene.hero().pos).isEqualTo(scene.at('b'));
        RepeatKeysTest.dummy(scene, 'c');
        click(player, true, "@", 1);
        assertThat(click(player, true, "@", 1).words()).containsPattern("You \\w+ the ogre");
        assertThat(click(player, true, "@", -3).words()).contains("Not with an ogre in view.");
        long time = scene.view().time();
        click(player, true, "HP", 0);
        click(player, true, "Not with", 20);
        assertThat(scene.view().time()).isEqualTo(time);
    }

    @Test
    void aClickIsAskedWhatAStepWouldBe() {
        Scene scene = Scene.of("""
                #####
                #@=W#
                #####""");
        scene.ghost(Corpse.named("Edda").bones());
        assertThat(click(Player.in(home, scene), true, "@", 1).words()).contains("Open the runed door?");
    }

    @Test
    void aRightClickExaminesThenDescribesThenGoesBack() {
        Scene scene = Scene.of(RepeatKeysTest.HALL);
        RepeatKeysTest.dummy(scene, 'b');
        scene.monster('c', "goblin");
        Player player = Player.in(home, scene);
        assertThat(click(player, false, "@", 5).underCursor()).isEqualTo('g');
        assertThat(click(player, false, "@", 5).words()).contains("Chance to hit");
        assertThat(click(player, false, "Chance", 0).words()).contains("v describe");
        assertThat(scene.view().time()).isZero();
    }

    @Test
    void clicksChooseASpellPickATargetAndFire() {
        Scene scene = RepeatKeysTest.conjurer();
        RepeatKeysTest.dummy(scene, 'a').pos = scene.at('a').plus(0, 1);
        RepeatKeysTest.dummy(scene, 'b');
        Player player = click(Player.in(home, scene).type("z"), true, "Magic Dart", 0);
        assertThat(click(player, true, "@", 3).screen()).contains("@**O");
        assertThat(scene.view().time()).isZero();
        click(player, true, "@", 3);
        assertThat(RepeatKeysTest.spent(scene)).isPositive();
    }

    @Test
    void theWheelScrollsListsAndPagesButNeverWalks() {
        Scene scene = Scene.of(RepeatKeysTest.HALL);
        Player player = Player.in(home, scene).press(Key.WHEEL_DOWN, Key.WHEEL_UP);
        assertThat(scene.view().time()).isZero();
        assertThat(player.type("i").press(Key.WHEEL_DOWN).screen()).contains("> b");
        assertThat(player.type("\033?s").press(Key.WHEEL_DOWN).screen()).contains(" 4-");
    }

    @Test
    void clicksChooseOnTheTitleAndAmongHeroes() {
        try (Player player = Player.atTitle(home)) {
            click(player, true, "New game", 0);
            assertThat(click(player, true, "Hunter", 0).words()).contains("Hunter ? details");
        }
    }

    @Test
    void aClickSwitchesASkillInEitherColumn() {
        Player player = Player.in(home, Scene.of(RepeatKeysTest.HALL)).type("m");
        click(player, true, "Fighting", 0);
        assertThat(click(player, true, "Conjurations", 0).words()).contains("* Fighting", "* Conjurations");
    }

    @Test
    void theOptionTurnsTheMouseOff() {
        Scene scene = Scene.of(RepeatKeysTest.HALL);
        click(Player.in(home, scene, "mouse = false"), true, "@", 1);
        assertThat(scene.view().time()).isZero();
    }

    @Test
    void aPasteIsTextInAFieldAndNothingElsewhere() {
        try (Player player = Player.atTitle(home)) {
            assertThat(paste(player, "nq").words()).contains("Pasted text is ignored here.", "New game");
            assertThat(paste(player.type("n\n"), "Zoë of Ys").words())
                    .contains("> Zoë of Ys")
                    .doesNotContain("ignored");
            assertThat(paste(player.type("\n"), "Tb sss").words()).contains("ignored", "Turn 0");
            assertThat(player.type("s").words()).doesNotContain("ignored").contains("Turn 1");
        }
    }
}
