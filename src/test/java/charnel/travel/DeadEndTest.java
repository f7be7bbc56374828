package charnel.travel;

import static charnel.travel.Walks.exploreFully;
import static charnel.travel.Walks.follow;
import static charnel.travel.Walks.traveller;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.engine.world.Item;
import charnel.grid.Direction;
import charnel.protocol.Command;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Neither a full pack nor a transporter vault holds up a journey for good. */
class DeadEndTest {
    private static final String FULL = "You can carry no more. Drop something first.";

    @Test
    void aFullPackIsToldOfOnceAndStillTakesWhatStacks() {
        Scene scene = Scene.of("######################\n#@.a.b.c............d#\n######################");
        char stack = scene.give("potion-of-curing");
        while (scene.view().inventory().size() < 52) {
            scene.give("dagger");
        }
        lay(scene, 'a', "potion-of-might");
        lay(scene, 'b', "potion-of-haste");
        lay(scene, 'c', "potion-of-curing");
        int before = scene.play().hero.pack.get(stack).count();
        Traveller traveller = traveller(scene);

        assertThat(exploreFully(scene, traveller))
                .containsOnlyOnce(FULL)
                .endsWith("You have explored the whole floor.");
        assertThat(scene.play().hero.pack.get(stack).count()).isEqualTo(before + 1);

        scene.submit(new Command.Drop('Z'));
        exploreFully(scene, traveller);
        assertThat(scene.view().inventory()).hasSize(52);
        assertThat(scene.play().level().items.at(scene.at('b'))).isEmpty();
    }

    static Stream<Named<BiFunction<Scene, Traveller, Journey>>> waysOut() {
        return Stream.of(
                Named.of("to a tile", (scene, traveller) -> traveller.to(scene.at('@'))),
                Named.of("to a floor", (scene, traveller) -> traveller.to(new Place("D", 6), null)),
                Named.of("<", (scene, traveller) -> traveller.toStairs(Terrain.STAIRS_UP)),
                Named.of(">", (scene, traveller) -> traveller.toStairs(Terrain.STAIRS_DOWN)),
                Named.of("exploring", (scene, traveller) -> traveller.explore()));
    }

    @ParameterizedTest
    @MethodSource("waysOut")
    void oneJourneyLeavesAVaultAndGoesOn(BiFunction<Scene, Traveller, Journey> way) {
        Scene scene = inAVault();
        follow(scene, way.apply(scene, traveller(scene)));
        assertThat(scene.play().level().isSealedIn(scene.hero().pos)).isFalse();
        assertThat(scene.play().terrain(scene.hero().pos)).isNotEqualTo(Terrain.TRANSPORTER);
    }

    @Test
    void exploringStopsBeforeItLeavesAndNoJourneyRidesIn() {
        Scene scene = inAVault();
        lay(scene, 'W', "potion-of-might");
        Traveller traveller = traveller(scene);
        assertThat(follow(scene, traveller.explore()))
                .isEqualTo("You have explored the vault. Explore again to leave it.");
        assertThat(exploreFully(scene, traveller)).endsWith("You have explored all that lies this side of the seal.");
        assertThat(follow(scene, traveller.to(scene.at('W')))).isEqualTo("A seal lies between you and that place.");
    }

    private static Scene inAVault() {
        Scene scene = Scene.of("""
                #####################
                #..........<>@0:0..W#
                #####################""");
        scene.move(Direction.EAST);
        scene.insist(new Command.Traverse());
        scene.move(Direction.EAST);
        assertThat(scene.play().level().isSealedIn(scene.hero().pos)).isTrue();
        return scene;
    }

    private static void lay(Scene scene, char mark, String kind) {
        scene.play()
                .level()
                .items
                .add(scene.at(mark), Item.of(scene.play().catalogue.items().get(kind), 1));
    }
}
