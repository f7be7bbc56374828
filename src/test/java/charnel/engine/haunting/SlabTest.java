package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.content.basic.Place;
import charnel.engine.Scene;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.Ending;
import charnel.protocol.Landmark;
import charnel.protocol.Prompt;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose name a slab can bear, and what it leaves behind. */
class SlabTest {
    private static final Bones EDDA = Corpse.named("Edda").bones();
    private static final String ROOM = """
        #########
        #<@W..#h#
        #########""";

    private static Scene under(String ruleSet, Place place) {
        return Scene.of(ROOM, Scene.setup("human", "fighter", ruleSet, 1), place);
    }

    private static void engrave(Scene scene) {
        char slab = scene.give("blank-slab");
        scene.submit(new Command.Use(slab, null));
        assertThat(scene.view().prompt().orElseThrow().choices()).containsExactly(new Prompt.Choice('a', "Edda"));
        scene.submit(new Command.Choose('a'));
        assertThat(scene.play().hero.pack.find(slab)).isEmpty();
    }

    private static void assertASlabDoesNothing(Scene scene) {
        char slab = scene.give("blank-slab");
        Standing standing = scene.encounter(EDDA).standing;
        long time = scene.play().world.time;

        scene.submit(new Command.Use(slab, null));
        scene.submit(new Command.Choose('a'));

        assertThat(scene.encounter(EDDA).standing).isEqualTo(standing);
        assertThat(scene.play().hero.pack.find(slab)).isPresent();
        assertThat(scene.play().world.time).isEqualTo(time);
    }

    private static List<String> markers(Scene scene) {
        return scene.view().floor().landmarks().stream()
                .filter(landmark -> landmark.kind() == Landmark.Kind.GRAVE)
                .map(Landmark::name)
                .toList();
    }

    private static Scene laterGame(Scene earlier) {
        Ending ending = earlier.wizard("die").view().ending().orElseThrow();
        Scene later = Scene.of(ROOM);
        later.grave('W', new Departed(EDDA, ending.settlements().get(0).history(), false));
        later.waitTurns(1);
        return later;
    }

    @ParameterizedTest
    @CsvSource({"0,BEATEN", "30,HAUNTING"})
    void aSlabRestsABeatenGhostOrItsHauntForGood(int turns, Standing before) {
        Scene scene = Scene.of(ROOM);
        scene.slay(scene.ghost(EDDA));
        scene.waitTurns(turns);
        assertThat(scene.encounter(EDDA).standing).isEqualTo(before);

        engrave(scene);
        scene.waitTurns(40);

        assertThat(scene.encounter(EDDA).standing).isEqualTo(Standing.AT_REST);
        assertThat(scene.view().haunts()).isEmpty();
        assertASlabDoesNothing(scene);
    }

    @Test
    void aSlabCannotNameAGhostThatHasNotBeenSeen() {
        Scene scene = Scene.of(ROOM);
        scene.ghost('h', Departed.fresh(EDDA));
        assertASlabDoesNothing(scene);
    }

    @Test
    void aSlabCannotNameAGhostOfAnotherFloor() {
        Scene scene = Scene.of(ROOM);
        scene.ghost(EDDA);
        assertASlabDoesNothing(scene.wizard("heal", "goto D:4"));
    }

    @Test
    void aSlabCannotNameTheKeeper() {
        Place charnel = Place.parse("Charnel");
        Scene scene = under("all", charnel);
        scene.ghost(EDDA);
        scene.play()
                .world
                .visitations
                .put(charnel, new Visitation(List.of(), List.of(), null, Departed.fresh(EDDA), EDDA));
        assertASlabDoesNothing(scene);
        assertThat(scene.encounter(EDDA).seen).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"crawl", "hack"})
    void aSlabDoesNothingUnderRulesWithoutHaunts(String ruleSet) {
        Scene scene = under(ruleSet, Scene.PLACE);
        scene.ghost(EDDA);
        assertASlabDoesNothing(scene);
        assertThat(scene.encounter(EDDA).seen).isTrue();
    }

    @Test
    void theSlabbedLieUnderASlabInThisGameAndInLaterOnes() {
        Scene scene = Scene.of(ROOM);
        scene.ghost(EDDA);
        engrave(scene);
        assertThat(markers(scene)).containsExactly("Edda's slab");
        assertThat(markers(laterGame(scene))).containsExactly("Edda's slab");
    }

    @Test
    void theBuriedLieInAGraveInThisGameAndInLaterOnes() {
        Scene scene = Scene.of(ROOM);
        scene.slay(scene.ghost(EDDA));
        scene.move(Direction.EAST);
        scene.endure(10, new Command.Dig());
        assertThat(markers(scene)).containsExactly("Edda's grave");
        assertThat(markers(laterGame(scene))).containsExactly("Edda's grave");
    }
}
