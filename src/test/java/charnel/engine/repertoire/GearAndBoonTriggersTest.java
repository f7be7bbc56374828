package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.ItemKind;
import charnel.content.creature.God;
import charnel.content.power.Trigger;
import charnel.engine.Scene;
import charnel.grid.Direction;
import charnel.protocol.Command;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every trigger of a fixed artefact, a species or a god does all that its data says. */
class GearAndBoonTriggersTest {
    static Stream<Arguments> artefacts() {
        return ALL.items().all().stream().flatMap(kind -> onStage(kind.id(), kind.triggers()));
    }

    static Stream<Arguments> species() {
        return ALL.species().all().stream()
                .flatMap(species -> species.boons().stream().flatMap(boon -> onStage(species.id(), boon.triggers())));
    }

    static Stream<Arguments> gods() {
        return ALL.gods().all().stream()
                .flatMap(god -> god.boons().stream().flatMap(boon -> onStage(god.id(), boon.triggers())));
    }

    static Stream<String> artefactsOfTheStairs() {
        return ALL.items().all().stream()
                .filter(kind -> kind.triggers().stream().anyMatch(trigger -> trigger.on() == Trigger.Event.ARRIVE))
                .map(ItemKind::id);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("artefacts")
    void anArtefactsTriggerGoesOffWhileItIsInUse(String id, Trigger trigger) {
        assertGoesOff(trigger, attempt -> {
            Scene scene = Stage.set(attempt, "human");
            scene.insist(new Command.Equip(scene.give(id)));
            return scene;
        });
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("species")
    void aSpeciesTriggerGoesOff(String id, Trigger trigger) {
        assertGoesOff(trigger, attempt -> Stage.set(attempt, id));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("gods")
    void aGodsTriggerGoesOff(String id, Trigger trigger) {
        assertGoesOff(trigger, attempt -> Stage.set(attempt, "human").wizard("god " + id + " " + God.MAX_PIETY));
    }

    @ParameterizedTest
    @MethodSource("artefactsOfTheStairs")
    void anArtefactOfTheStairsMarksItsWearer(String id) {
        Scene scene = Scene.of("###\n#@#\n#>#\n###", "human", "monk").wizard("xl 12");
        scene.insist(new Command.Equip(scene.give(id)));
        scene.move(Direction.SOUTH);
        scene.insist(new Command.Traverse());

        assertThat(scene.hero().statuses()).containsKey("marked");
    }

    private static void assertGoesOff(Trigger trigger, IntFunction<Scene> stage) {
        Change.assertEachHappens(Change.all(trigger.power()), attempt -> {
            Scene scene = stage.apply(attempt);
            return new TriggerScene(scene, scene.hero(), Stage.freeze(scene.monster(Stage.mark(attempt), "cyclops")))
                    .setOff(trigger);
        });
    }

    private static Stream<Arguments> onStage(String id, List<Trigger> triggers) {
        return triggers.stream()
                .filter(trigger -> trigger.on() != Trigger.Event.ARRIVE)
                .map(trigger -> Arguments.of(id, trigger));
    }
}
