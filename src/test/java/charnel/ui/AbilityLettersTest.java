package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The letters in the menu of abilities. */
class AbilityLettersTest {
    @TempDir
    Path home;

    @Test
    void anAbilityThatHasBeenUsedKeepsItsLetterWhenAnotherIsGained() {
        Scene scene = Scene.of(RepeatKeysTest.HALL, "draconian", "fighter").wizard("god wend 40");
        scene.hero().hp = 1;
        Player player = Player.in(home, scene);
        assertThat(player.type("aa").words()).contains("You catch your breath.");
        scene.wizard("xl 10");
        assertThat(player.type("a").words()).contains("a Wayside Rest", "b Breathe");
    }
}
