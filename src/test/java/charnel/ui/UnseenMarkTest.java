package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.ui.display.Key;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnseenMarkTest {
    private static final String CORRIDOR = """
            ########
            #@a...b#
            ########""";

    @TempDir
    Path home;

    private final Scene scene = Scene.of(CORRIDOR).wizard("xl 27");

    private Player struckBy(Actor attacker) {
        Player player = Player.in(home, scene).press(Key.ESCAPE);
        assertThat(player.screen()).contains("#@.....#");
        assertThat(player.type(".").words()).contains("That came from the east", "#@{....#");
        assertThat(attacker.pos).isEqualTo(scene.at('a'));
        return player;
    }

    @Test
    void theMarkIsExplainedAndOutstaysTheAttackerByAFewTurns() {
        Actor servant = scene.monster('a', "unseen-servant");
        Player player = struckBy(servant);
        assertThat(player.type("xl").words()).contains("{ Something unseen was here");
        assertThat(player.type("v").words()).contains("Walk into the mark to strike");
        scene.slay(servant);
        assertThat(player.press(Key.ESCAPE, Key.ESCAPE).type("....").screen()).contains("#@{");
        assertThat(player.type(".").screen()).doesNotContain("{");
    }

    @Test
    void aStepOntoItShowsThatItIsEmpty() {
        Actor servant = scene.monster('a', "unseen-servant");
        Player player = struckBy(servant);
        scene.slay(servant);
        assertThat(player.type("lh").screen()).contains("#@.").doesNotContain("{");
    }

    @Test
    void itGoesWithTheBlowThatKills() {
        Actor servant = scene.monster('a', "unseen-servant");
        Player player = struckBy(servant);
        servant.hp = 1;
        for (int blows = 0; blows < 20 && servant.isAlive(); blows++) {
            assertThat(player.screen()).contains("#@{");
            player.type("l");
        }
        assertThat(player.screen()).contains("You destroy something").doesNotContain("{");
    }

    @Test
    void aShotFromAfarGivesAwayNoTile() {
        scene.afflict(scene.monster('b', "centaur"), "invisible", 100);
        Player player = Player.in(home, scene).press(Key.ESCAPE);
        assertThat(player.type(".".repeat(10)).words())
                .contains("The arrow hits you")
                .doesNotContain("{");
    }
}
