package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.content.basic.Place;
import charnel.engine.Scene;
import charnel.grid.Direction;
import charnel.protocol.Command;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The last fight still shows on a floor that comes back. */
class OldWoundsTest {
    private static final String CELLAR = """
        ##########################
        #@a.....................<#
        #.b......................#
        #........................#
        ##########################""";

    @Test
    void monstersOnAReturnedFloorKeepTheirWounds() {
        Scene death = Scene.of(CELLAR);
        death.monster('a', "ogre").hp = 3;
        int unhurt = death.monster('b', "wight").hp;
        Bones bones = death.wizard("die").view().ending().orElseThrow().bones().stamped("ash", "", null);

        Scene later = Scene.of("####\n#@>#\n####", Scene.setup("human", "fighter", "all", 2), Place.parse("D:4"));
        later.play()
                .world
                .visitations
                .put(Scene.PLACE, new Visitation(List.of(), List.of(Departed.fresh(bones)), null, null, null));
        later.waitTurns(100);
        later.move(Direction.EAST);
        later.submit(new Command.Traverse());

        assertThat(later.play().level().returned).isEqualTo("ash");
        assertThat(later.play().level().monsters())
                .extracting(monster -> monster.kind + " " + monster.hp)
                .contains("ogre 3", "wight " + unhurt);
    }
}
