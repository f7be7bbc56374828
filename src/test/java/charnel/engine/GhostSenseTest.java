package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.rules.Movement;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.protocol.Command;
import org.junit.jupiter.api.Test;

/** A ghost casts only when it makes sense to. */
class GhostSenseTest {
    private static long casts(Corpse corpse, String status, int turns) {
        Scene scene = Scene.plain("#####\n#<@W#\n#####").wizard("xl 27");
        Actor ghost = scene.ghost(corpse.body(2000, 0, 0).bones());
        ghost.hp = 100;
        scene.afflict(ghost, status, turns);
        scene.endure(turns - 1, new Command.Wait());
        return scene.log().stream()
                .filter(line -> line.startsWith("Edda's ghost casts"))
                .count();
    }

    @Test
    void itDoesNotTradeOneFormForAnother() {
        assertThat(casts(Corpse.named("Edda").spell("hound-form", 0, 1), "stone-form", 30))
                .isZero();
        assertThat(casts(Corpse.named("Edda").spell("hound-form", 0, 1), "agile", 30))
                .isPositive();
    }

    @Test
    void itDoesNotSprintAtAHeroWhoIsBesideIt() {
        assertThat(casts(Corpse.named("Edda").spell("swiftness", 0, 1), "agile", 30))
                .isZero();
    }

    @Test
    void itCanBlinkInARoomWithNoWayOutAsInADuel() {
        Scene scene = Scene.of("##########\n#<@#W....#\n##########");
        Actor ghost = scene.ghost(Corpse.named("Edda").bones());
        Movement.blink(scene.play(), ghost, Source.impersonal(ghost.pos, "a test"));
        assertThat(ghost.pos.x()).isGreaterThan(scene.at('W').x() + 1);
    }

    @Test
    void itDoesNotBlinkWhileAnchored() {
        assertThat(casts(Corpse.named("Edda").spell("blink", 0, 1), "anchored", 30))
                .isZero();
        assertThat(casts(Corpse.named("Edda").spell("blink", 0, 1), "agile", 30))
                .isPositive();
    }
}
