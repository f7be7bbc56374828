package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.engine.haunting.Shelves;
import charnel.grid.Pos;
import charnel.protocol.Command;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The choices of route in the bundled dungeon: rival branches, portals and keys. */
class RoutesTest {
    private final Scene scene = Scene.of("""
            ###
            #@#
            ###""", Scene.setup("human", "fighter", Scene.PLAIN_RULES, 1), new Place("D", 1));

    @ParameterizedTest
    @CsvSource({"Lair,Playhouse", "Playhouse,Lair", "Orc,Stacks", "Stacks,Orc"})
    void enteringOneRivalClosesTheOther(String chosen, String lost) {
        goToEntranceOf(chosen);
        assertThat(stairsTo(lost)).isPresent();

        takeStairsTo(chosen);
        assertThat(branch()).isEqualTo(chosen);
        takeStairsTo("D");

        assertThat(branch()).isEqualTo("D");
        assertThat(stairsTo(lost)).isEmpty();
        assertThat(stairsTo(chosen)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Wake", "Fair"})
    void aPortalClosesOnTime(String portal) {
        goToEntranceOf(portal);
        int closesAt = Objects.requireNonNull(
                scene.play().level().portals.get(stairsTo(portal).orElseThrow()));
        int turns = closesAt - scene.play().world.turn();
        assertThat(turns)
                .isGreaterThan(scene.play().catalogue.branches().get(portal).timer());

        scene.waitTurns(turns - 1);
        assertThat(stairsTo(portal)).isPresent();
        scene.waitTurns(2);

        assertThat(stairsTo(portal)).isEmpty();
        assertThat(scene.log()).anyMatch(line -> line.endsWith("is about to close."));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Wake", "Fair"})
    void aPortalIsGoodForOneVisit(String portal) {
        goToEntranceOf(portal);
        takeStairsTo(portal);
        assertThat(branch()).isEqualTo(portal);

        takeStairsTo("D");

        assertThat(branch()).isEqualTo("D");
        assertThat(stairsTo(portal)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ember-key,rime-key", "rime-key,iron-key", "iron-key,ember-key"})
    void anyTwoKeysOpenTheLastDoor(String first, String second) {
        goToEntranceOf("Charnel");
        scene.wizard("give " + first);
        takeStairsTo("Charnel");
        assertThat(branch()).isEqualTo("Hell");

        scene.wizard("give " + second);
        Engine.resume(scene.play().catalogue, scene.play().world, new Shelves()).submit(new Command.Traverse());

        assertThat(branch()).isEqualTo("Charnel");
    }

    private void goToEntranceOf(String branch) {
        scene.wizard("goto " + scene.play().world.atlas.entrances().get(branch));
        stillTheMonsters();
    }

    private void takeStairsTo(String branch) {
        scene.hero().pos = stairsTo(branch).orElseThrow();
        scene.insist(new Command.Traverse());
        stillTheMonsters();
    }

    private void stillTheMonsters() {
        scene.play().level().monsters().forEach(monster -> monster.readyAt = Long.MAX_VALUE / 2);
    }

    private String branch() {
        return scene.play().world.place.branch();
    }

    private Optional<Pos> stairsTo(String branch) {
        return scene.play().level().ground.find(Terrain::isStairs).stream()
                .filter(pos -> Place.parse(Objects.requireNonNull(
                                scene.play().level().subjects.get(pos)))
                        .branch()
                        .equals(branch))
                .findFirst();
    }
}
