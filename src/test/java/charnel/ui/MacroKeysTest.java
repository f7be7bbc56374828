package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import charnel.ui.display.Key;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MacroKeysTest {
    private static final int F1 = Key.function(1);
    private static final String DROPPED = "The rest of the macro is dropped.";

    @TempDir
    Path home;

    @Test
    void aMacroGoesThroughMenusAndAimingAndLosesNoMessage() {
        Scene scene = RepeatKeysTest.conjurer();
        RepeatKeysTest.dummy(scene, 'b');
        Player player =
                Player.in(home, scene, "macro.F1 = z a Enter s z a Enter").press(F1);
        assertThat(scene.view().turn()).isEqualTo(3);
        assertThat(player.screen()).doesNotContain(DROPPED).containsPattern("(?s)\n>[^\n]*agic dart.*(agic dart|x2)");
    }

    @Test
    void itsKeysAreNeverMacrosThemselves() {
        Scene scene = Scene.of(RepeatKeysTest.HALL);
        Player.in(home, scene, "macro.l = l l l").type("l");
        assertThat(scene.hero().pos).isEqualTo(scene.at('b'));
    }

    @Test
    void itGoesOnAfterAJourneyAndTakesACount() {
        Scene scene = Scene.of(RepeatKeysTest.HALL);
        Player.in(home, scene, "macro.F1 = 5 0 3 l", "travel-delay = 10")
                .press(F1)
                .waitMillis(200);
        assertThat(scene.hero().pos).isEqualTo(scene.at('b'));
    }

    /** A wall, no such spell, nothing to quaff that way, no foe, out of range, and a warning. */
    @ParameterizedTest
    @ValueSource(strings = {"z q Enter", "z j Enter", "C s", "z a L L Enter s", "z b Enter y", "F2 s", "? x Esc s"})
    void aRefusalOrAWarningDropsTheRest(String keys) {
        // In a corridor no aim can spare the hero the blast.
        Scene scene = Scene.of("################\n#.@a...........#\n################", "deep-elf", "conjurer")
                .wizard("xl 27", "skill fire-magic 27", "skill conjurations 27", "learn fireball");
        RepeatKeysTest.dummy(scene, 'a');
        assertThat(Player.in(home, scene, "macro.F1 = " + keys).press(F1).screen())
                .contains(DROPPED);
        assertThat(scene.view().time()).isZero();
    }

    @Test
    void aWallDropsTheRest() {
        Scene scene = Scene.of(RepeatKeysTest.HALL);
        assertThat(Player.in(home, scene, "macro.F1 = h h s").press(F1).screen())
                .contains(DROPPED);
        assertThat(scene.view().turn()).isEqualTo(1);
    }

    @Test
    void aFoeComingIntoViewDropsTheRest() {
        Scene scene = Scene.of("""
                #######
                #@+..a#
                #######""");
        scene.monster('a', "goblin");
        assertThat(Player.in(home, scene, "macro.F1 = l s s s").press(F1).screen())
                .contains(DROPPED);
        assertThat(scene.view().turn()).isEqualTo(1);
    }

    @Test
    void theHelpListsMacrosAndShortcutsAsBound() {
        Player player = Player.in(
                home, Scene.of(RepeatKeysTest.HALL), "macro.F1 = z a Enter", "key.repeat = F2", "key.aim-fire = F3");
        assertThat(player.type("?s").words()).contains("F1 z a Enter", "F2 repeat");
        assertThat(player.press(Key.END).words()).contains("F3 fire");
    }
}
