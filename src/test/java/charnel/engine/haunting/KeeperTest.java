package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.content.basic.Place;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.ghost.GhostBody;
import charnel.protocol.Command;
import charnel.protocol.Ending;
import charnel.protocol.Setup;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the Keeper is not as other ghosts are. */
class KeeperTest {
    private static final Place CHARNEL = Place.parse("Charnel");
    private static final Bones OSK = Corpse.named("Osk").bones();
    private static final String ROOM = """
        #######
        #<@..W#
        #######""";

    private static Actor keeper(Scene scene) {
        Actor ghost = scene.ghost(OSK);
        scene.play()
                .world
                .visitations
                .put(CHARNEL, new Visitation(List.of(), List.of(), null, Departed.fresh(OSK), OSK));
        return ghost;
    }

    @Test
    void theKeeperCannotBePolymorphed() {
        Scene scene = Scene.of(ROOM, Scene.setup("human", "fighter", "all", 1), CHARNEL);
        Actor keeper = keeper(scene);
        keeper.readyAt = Long.MAX_VALUE / 2;
        char wand = scene.give("wand-of-polymorph");
        int charges = scene.play().hero.pack.get(wand).charges();

        scene.endure(charges, new Command.Use(wand, keeper.pos));

        assertThat(scene.play().hero.pack.get(wand).charges()).isZero();
        assertThat(keeper.kind).isEqualTo(GhostBody.KIND);
    }

    @ParameterizedTest
    @CsvSource({"all,true", "crawl,true", "hack,true", "none,false"})
    void aWinLeavesBonesUnderAnyRulesThatHaveGhosts(String ruleSet, boolean leavesBones) {
        Scene scene = Scene.of(
                ROOM, new Setup("Ash", "human", "fighter", 1, "local", ruleSet, false, null, false, false), CHARNEL);
        scene.slay(keeper(scene));
        Ending ending = scene.view().ending().orElseThrow();
        assertThat(ending.outcome()).isEqualTo(Ending.Outcome.WON);
        assertThat(ending.bones() != null).isEqualTo(leavesBones);
    }
}
