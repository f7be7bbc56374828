package charnel.travel;

import static charnel.travel.Walks.exploreFully;
import static charnel.travel.Walks.follow;
import static charnel.travel.Walks.traveller;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.Direction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** From inside a cloud, every journey goes on or leads out. */
class HarmTest {
    private static final String HALL = """
            ########################
            #......................#
            #......................#
            #......................#
            #...@.....f...........>#
            #......................#
            #......................#
            #......................#
            ########################""";

    enum Key {
        EXPLORE,
        REST,
        TRAVEL,
        RUN,
        FIGHT
    }

    static Stream<Arguments> everyKeyInEveryCloud() {
        return TestContent.CATALOGUE.clouds().all().stream()
                .filter(cloud -> !cloud.effects().isEmpty())
                .flatMap(cloud -> Stream.of(Key.values())
                        // No foe can be seen from inside a cloud that blocks sight.
                        .filter(key -> key != Key.FIGHT || !cloud.opaque())
                        .map(key -> Arguments.of(key, cloud.id())));
    }

    @ParameterizedTest
    @MethodSource("everyKeyInEveryCloud")
    void leadsOutAndNeverWaits(Key key, String cloud) {
        Scene scene = clouded("human", cloud, key);
        Traveller traveller = traveller(scene);
        for (int presses = 0; Harm.underfoot(scene.view()).isPresent(); presses++) {
            assertThat(presses).as("%s", scene.log()).isLessThan(key == Key.FIGHT || cloud.equals("fumes") ? 12 : 1);
            press(scene, traveller, key);
        }
        assertThat(scene.hero().pos.distanceTo(scene.at('@'))).isGreaterThan(2);
    }

    @ParameterizedTest
    @EnumSource(Key.class)
    void oneWhoIsImmuneGoesOn(Key key) {
        Scene scene = clouded("mummy", "poison", key);
        scene.hero().hp--;
        String reason = press(scene, traveller(scene), key);
        assertThat(reason).doesNotContain("cloud");
        assertThat(scene.view().time()).isPositive();
        assertThat(scene.hero().pos.equals(scene.at('@'))).isEqualTo(key == Key.REST);
    }

    @ParameterizedTest
    @CsvSource({"mummy,true", "human,false"})
    void onlyTheImmuneExploreThroughGas(String species, boolean through) {
        Scene scene = Scene.of("##################\n#@.a............b#\n##################", species, "fighter");
        scene.play().level().clouds.put(scene.at('a'), puff("poison"));
        exploreFully(scene, traveller(scene));
        assertThat(scene.view().floor().isVisible(scene.at('b'))).isEqualTo(through);
    }

    @ParameterizedTest
    @EnumSource(Key.class)
    void oneWhoIsHeldIsToldSoAndLosesNoTurn(Key key) {
        Scene scene = clouded("human", "flame", key);
        scene.afflict(scene.hero(), "entangled", 9);
        assertThat(press(scene, traveller(scene), key)).isEqualTo("You are held fast in the blaze.");
        assertThat(scene.view().time()).isZero();
    }

    private static String press(Scene scene, Traveller traveller, Key key) {
        scene.view();
        if (key == Key.FIGHT) {
            Step step = traveller.fightNearest(0);
            if (step instanceof Step.Act act) {
                scene.submit(act.command());
            }
            return step instanceof Step.Stop stop ? stop.reason() : "";
        }
        return follow(
                scene,
                switch (key) {
                    case EXPLORE -> traveller.explore();
                    case REST -> traveller.rest();
                    case TRAVEL -> traveller.to(scene.at('f'));
                    default -> traveller.run(Direction.EAST);
                });
    }

    private static Scene clouded(String species, String cloud, Key key) {
        Scene scene = Scene.of(HALL, species, "fighter").wizard("xl 27");
        scene.at('@').square(2).forEach(tile -> scene.play().level().clouds.put(tile, puff(cloud)));
        if (key == Key.FIGHT) {
            scene.afflict(scene.monster('f', "wight"), "paralysed", 50);
        }
        return scene;
    }

    private static Level.Puff puff(String cloud) {
        return new Level.Puff(cloud, 200, 1, Actor.NOBODY, null, null);
    }
}
