package charnel.travel;

import static charnel.travel.Walks.exploreFully;
import static charnel.travel.Walks.follow;
import static charnel.travel.Walks.traveller;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.engine.world.Encounter;
import charnel.ghost.Corpse;
import charnel.protocol.Chronicle.Standing;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AmongTheDeadTest {
    private static final String HALL = """
            ########################################
            #@.W.a...........s.............r.......#
            ########################################""";

    private final Scene scene = Scene.of(HALL);

    /** A beaten ghost whose haunt is about to rise. */
    private Encounter beaten(String temperament) {
        Bones bones = Corpse.named("Edda").xl(1).mood(temperament).bones();
        scene.wizard("xl 27", "heal").slay(scene.ghost(bones));
        scene.encounter(bones).countdown = 3;
        return scene.encounter(bones);
    }

    private String bury() {
        Traveller traveller = traveller(scene);
        return follow(scene, traveller.bury(traveller.unburied().get(0)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sadistic", "moaning", "forlorn"})
    void aBurialGoesOnThroughAHauntsRising(String temperament) {
        Encounter edda = beaten(temperament);
        bury();
        assertThat(scene.log()).anyMatch(line -> line.contains("haunt"));
        assertThat(edda.standing).isEqualTo(Standing.AT_REST);
    }

    @Test
    void aBurialBearsASmallHurt() {
        Encounter edda = beaten("forlorn");
        scene.afflict(scene.hero(), "poisoned", 6);
        bury();
        assertThat(scene.wounds()).isNotEmpty();
        assertThat(edda.standing).isEqualTo(Standing.AT_REST);
    }

    @Test
    void aBurialStopsForAHauntWhenTheHeroIsLow() {
        Encounter edda = beaten("forlorn");
        scene.hero().hp /= 4;
        bury();
        assertThat(edda.standing).isEqualTo(Standing.HAUNTING);
    }

    @Test
    void aBurialStopsForAMonster() {
        beaten("forlorn");
        scene.monster('s', "ogre").goal = scene.at('W');
        scene.play().level().monsters().get(0).pos = scene.at('a').plus(6, 0);
        assertThat(bury()).contains("an ogre");
    }

    @Test
    void exploringStopsForARestingPlaceAndOnceForAStain() {
        Encounter edda = scene.grave('r', Departed.fresh(Corpse.named("Edda").bones()));
        scene.play().level().ground.set(scene.at('r'), Terrain.FLOOR);
        edda.standing = Standing.WAITING;
        Departed osk = Departed.fresh(Corpse.named("Osk").bones());
        scene.play()
                .world
                .visitations
                .put(
                        new Place("D", 1),
                        new Visitation(List.of(), List.of(), null, null, null, List.of(osk), List.of()));
        scene.play().level().stains.put(scene.at('s'), osk.id());

        List<String> stops = exploreFully(scene, traveller(scene));
        assertThat(stops).filteredOn(stop -> stop.contains("Osk")).containsExactly("You find Osk's stain.");
        assertThat(stops).filteredOn(stop -> stop.contains("Edda")).hasSize(1);
    }
}
