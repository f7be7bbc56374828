package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.content.basic.Stat;
import charnel.engine.Scene;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NextGameTest {
    @TempDir
    Path home;

    private Player wizard(String name, String species) {
        return new Player(
                home,
                new LaunchOptions(name, species, name == null ? null : "fighter", 1L, "tester", null, false, 0, true));
    }

    private void die(String name, String species, String place) {
        try (Player player = wizard(name, species).opening(ScreenFlow::play)) {
            player.wizard("goto " + place, "die").waitMillis(500);
        }
    }

    private String opening() {
        try (Player player = wizard(null, null).opening(ScreenFlow::title)) {
            return player.type("\n\n\n").words();
        }
    }

    @Test
    void theNameScreenShowsWhoWaitsAndCanChooseAnother() {
        die("Osk", "human", "D:3");
        die("Edda", "human", "D:4");
        try (Player player = wizard(null, null).opening(ScreenFlow::title)) {
            assertThat(player.type("\n\n").words()).contains("1 of 2", "Edda, Human Fighter, on D:4", "It wishes");
            assertThat(player.press(Key.RIGHT).words()).contains("2 of 2", "Osk, Human Fighter, on D:3");
            assertThat(player.type("\n").words()).contains("Osk, whom you lost to", "waiting for you on D:3");
        }
    }

    @Test
    void threeEntersAwaitTheLatest() {
        die("Edda", "human", "D:4");
        assertThat(opening())
                .contains("Edda, whom you lost to", "waiting for you on D:4")
                .doesNotContain("does not wait");
    }

    @Test
    void aHeroWhoDiedTooShallowIsStillNamed() {
        die("Edda", "human", "D:2");
        assertThat(opening()).contains("Edda, whom you lost to", "does not wait: ghosts begin on D:3.");
    }

    @Test
    void anUndeadHeroIsStillNamed() {
        String undead = TestContent.CATALOGUE.species().all().stream()
                .filter(species -> species.stats().has(Stat.UNDEAD))
                .findFirst()
                .orElseThrow()
                .id();
        die("Edda", undead, "D:4");
        assertThat(opening()).contains("Edda, whom", "the undead leave no ghost");
    }

    @Test
    void aHeroWhoQuitIsNamedStraightFromTheEndScreen() {
        try (Player player = Player.atTitle(home)) {
            player.type("n\nAsh\n").press(Key.control('Q'), 'Y').waitMillis(500);
            assertThat(player.type("\n\nn").words()).contains("N new game", "A capital N starts a new game.");
            assertThat(player.type("N").words()).contains("Ash walked away");
        }
    }

    @Test
    void aStainShowsItsLastMoments() {
        die("Edda", "human", "D:4");
        Scene scene = Scene.of("""
                #####
                #@s.#
                #####""");
        try (Player player = Player.atTitle(home)) {
            Departed edda = player.starter().archive().ownDead("tester").get(0);
            scene.play()
                    .world
                    .visitations
                    .put(Scene.PLACE, new Visitation(List.of(), List.of(), null, null, null, List.of(edda), List.of()));
            scene.play().level().stains.put(scene.at('s'), edda.id());
        }
        Player player = Player.in(home, scene);
        assertThat(player.type("l").words()).contains("Edda died here", "D watch");
        assertThat(player.type("D").screen()).contains("The last moments of Edda");
    }
}
