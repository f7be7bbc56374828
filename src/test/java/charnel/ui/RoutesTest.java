package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Place;
import charnel.content.dead.RuleSet;
import charnel.engine.Scene;
import charnel.grid.Pos;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoutesTest {
    @TempDir
    Path home;

    /** The same wizard game each time, on the floor where a branch starts, with nothing alive on it. */
    private static Scene atEntranceOf(String branch) {
        Scene scene = Scene.of(
                        "####\n#@>#\n####", Scene.setup("human", "fighter", RuleSet.DEFAULT, 1), new Place("D", 1))
                .wizard("xl 20");
        scene.wizard("goto " + scene.play().world.atlas.entrances().get(branch));
        List.copyOf(scene.play().level().monsters()).forEach(scene::slay);
        return scene;
    }

    /** Presses keys until the screen has the words, as a player does after each stop for news. */
    private static String until(Player player, String words, Runnable keys) {
        for (int tries = 0; tries < 30 && !player.words().contains(words); tries++) {
            player.press(Key.ESCAPE);
            keys.run();
        }
        assertThat(player.words()).contains(words);
        return player.words();
    }

    private static void choose(Player player, String row) {
        String line = player.screen()
                .lines()
                .filter(each -> each.contains(row))
                .findFirst()
                .orElseThrow();
        player.press(line.charAt(3));
    }

    @Test
    void travelAsksBeforeARivalAndCopesWithANo() {
        Scene scene = atEntranceOf("Lair").wizard("reveal");
        Place start = scene.view().floor().place();
        Player player = Player.in(home, scene).press(Key.ESCAPE);
        assertThat(player.type("G").words()).contains("Sunken Playhouse:1 closes the Lair");
        Runnable go = () -> choose(player.type("G"), "Sunken Playhouse:1");
        until(player, "Go in?", go);
        player.type("n");
        assertThat(scene.view().floor().place()).isEqualTo(start);
        assertThat(player.type("x").words()).contains("Closes the Lair", "A theatre that went down");

        until(player, "Go in?", go);
        player.type("y").press(Key.ESCAPE);
        assertThat(scene.view().floor().place().branch()).isEqualTo("Playhouse");
        assertThat(player.press(Key.control('O')).words()).contains("closed, since you entered the Sunken Playhouse");
        assertThat(player.press(Key.ESCAPE).type("G").words())
                .contains("Sunken Playhouse:1")
                .doesNotContain("Lair");
    }

    @Test
    void oneKeyFindsAPortalThroughUnseenGroundAndStopsOnIt() {
        Scene scene = atEntranceOf("Wake");
        Place start = scene.view().floor().place();
        Player player = Player.in(home, scene).press(Key.ESCAPE);
        assertThat(player.words()).contains("turns left", "O runs for it");
        until(player, "> goes in", () -> player.type("O"));
        choose(player.press(Key.ESCAPE).type("O").press(Key.ESCAPE).type("G"), "Wake  ");
        assertThat(scene.view().floor().place()).isEqualTo(start);

        player.press(Key.ESCAPE).type(">");
        assertThat(scene.view().floor().place().branch()).isEqualTo("Wake");
        assertThat(player.press(Key.ESCAPE, Key.control('O')).words()).doesNotContain("closed");
        assertThat(player.press(Key.ESCAPE).type("<").words()).contains("Leave the Wake?");
        assertThat(player.type("y").press(Key.ESCAPE, Key.control('O')).words())
                .contains("Wake: closed, since you left it");
        assertThat(player.press(Key.ESCAPE).type("G").words()).doesNotContain("Wake");
    }

    @Test
    void aPortalThatRanOutWhileTheHeroWasAwayIsNotOffered() {
        Scene scene = atEntranceOf("Wake").wizard("goto Temple");
        Player player = Player.in(home, scene).press(Key.ESCAPE);
        assertThat(player.type("G").words()).contains("Wake closes in");
        scene.waitTurns(300);
        assertThat(player.press(Key.ESCAPE).type("G").words()).doesNotContain("Wake");
        assertThat(player.press(Key.ESCAPE, Key.control('O')).words())
                .contains("Wake: closed, since its time ran out")
                .doesNotContain("staircase to the Wake");
    }

    @Test
    void aFoeInViewSlowsTheRunToAStepAPress() {
        Scene scene = atEntranceOf("Wake").wizard("spawn rat");
        Player player = Player.in(home, scene).press(Key.ESCAPE);
        Pos from = scene.view().hero().pos();
        player.type("O");
        assertThat(scene.view().hero().pos().distanceTo(from)).isEqualTo(1);
    }
}
