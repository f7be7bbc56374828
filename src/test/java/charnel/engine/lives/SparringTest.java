package charnel.engine.lives;

import static charnel.engine.lives.Fight.APART;
import static charnel.engine.lives.Fight.WAIT;
import static charnel.engine.lives.Fight.edda;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Awaited;
import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.engine.world.Item;
import charnel.ghost.Corpse;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.ItemView;
import charnel.protocol.MonsterView;
import charnel.protocol.Report;
import charnel.protocol.View;
import charnel.store.json.Json;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The imagined fight behind a forecast knows only what the player does, and is no part of the real game. */
class SparringTest {
    private static final String VAULT = """
        ##############
        #..:.....#...#
        #@.=..W..#.u.#
        #..:.....#...#
        ##############""";

    private static Corpse secretive() {
        return edda().weapon(10, "flaming").spell("magic-dart", 0, 1).carrying("wand-of-flame");
    }

    private static Game copy(Scene scene, long seed) {
        return scene.view().sparring("edda").orElseThrow().apply(seed);
    }

    /** All that is said while the hero of the copy stands and takes it. */
    private static String playOut(Scene scene, long seed) {
        Game game = copy(scene, seed);
        return IntStream.range(0, 40)
                .boxed()
                .flatMap(turn -> game.submit(WAIT).stream())
                .filter(Report.Message.class::isInstance)
                .map(report -> ((Report.Message) report).text())
                .collect(Collectors.joining("\n"));
    }

    @Test
    void itUsesNothingHiddenUntilTheMorgueIsRead() {
        Scene scene = Fight.of(VAULT, secretive()).scene();
        assertThat(playOut(scene, 1))
                .contains("Edda's ghost chops you")
                .doesNotContain("Magic Dart", "wand", "flaming", "clings", "full swing");
        scene.submit(new Command.ReadMorgue("edda"));
        assertThat(playOut(scene, 1)).contains("Magic Dart", "wand of flame");
    }

    @Test
    void itUsesWhatHasBeenShown() {
        Fight fight = Fight.of(APART, edda().spell("magic-dart", 0, 1));
        fight.untilTold("casts Magic Dart");
        assertThat(playOut(fight.scene(), 1)).contains("Magic Dart");
    }

    @Test
    void itDoesNotUseWhatTheHeroHasTaken() {
        Fight fight = Fight.of(APART, secretive());
        Fight.freeze(fight.ghost()).pos = fight.scene().at('@');
        fight.scene().hero().pos = fight.scene().at('W');
        fight.scene().submit(new Command.ReadMorgue("edda"));
        assertThat(playOut(fight.scene(), 1)).contains("wand of flame");
        fight.scene().submit(new Command.PickUp(0));
        assertThat(playOut(fight.scene(), 1)).doesNotContain("wand of flame");
    }

    @Test
    void itHoldsNothingThatTheHeroHasNotSeenOrIdentified() {
        Scene scene = Fight.of(VAULT, edda()).scene();
        scene.monster('u', "ogre");
        scene.waiting('u', Corpse.named("Osk").dead());
        scene.play().hero.pack.add('Z', Item.of(Fight.ALL.items().get("potion-of-haste"), 1));
        scene.give("potion-of-might");

        View view = copy(scene, 1).view();

        assertThat(view.monsters()).extracting(MonsterView::name).containsExactly("Edda's ghost");
        assertThat(view.floor().terrain(scene.at('u'))).isEqualTo(Terrain.WALL);
        assertThat(view.ghost("osk")).isEmpty();
        assertThat(view.inventory())
                .extracting(ItemView::name)
                .anyMatch(name -> name.contains("might"))
                .hasSize(scene.view().inventory().size() - 1);
        assertThat(scene.view().sparring("osk")).isEmpty();
    }

    @Test
    void thereIsNoneOnceTheGameIsOver() {
        Scene scene = Fight.of(VAULT, edda()).scene();
        assertThat(scene.view().sparring("edda")).isPresent();
        assertThat(scene.wizard("die").view().sparring("edda")).isEmpty();
    }

    @Test
    void theDeadOfOtherFloorsTakeNoPart() {
        Scene scene = Fight.of(VAULT, edda()).scene();
        scene.await(new Awaited(Corpse.named("Osk").dead(), "D:6", null));
        scene.wizard("goto D:6", "goto D:5").play().world.encounter("osk").seen = true;
        scene.hero().pos = scene.at('@');
        assertThat(copy(scene, 1).view().chronicle().ghosts()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theRealGameIsUntouchedAndEachSeedGivesOneFight(boolean waiting) {
        Scene scene = Scene.of(APART).wizard("xl 12");
        if (waiting) {
            scene.waiting('W', secretive().dead());
        } else {
            scene.ghost(secretive().bones());
        }
        scene.submit(new Command.Cancel());
        scene.submit(new Command.ReadMorgue("edda"));
        String before = Json.line(scene.engine().world());

        assertThat(playOut(scene, 1))
                .contains("Edda's ghost")
                .isEqualTo(playOut(scene, 1))
                .isNotEqualTo(playOut(scene, 2));

        assertThat(Json.line(scene.engine().world())).isEqualTo(before);
    }
}
