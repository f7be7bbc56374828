package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Command;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A miss that follows another blow of the same attack says which blow it was. */
class MissWordingTest {
    private static final String ROOM = "####\n#@W#\n####";

    @Test
    void aHerosSecondBlowIsNamed() {
        Scene scene = Scene.of(ROOM, "minotaur", "fighter").wizard("xl 10");
        for (int turn = 0; turn < 40; turn++) {
            List.copyOf(scene.play().level().monsters()).forEach(scene.play().level()::remove);
            scene.monster('W', "wolf");
            scene.endure(1, new Command.Move(Direction.EAST));
        }
        assertThat(scene.log()).contains("You miss the wolf.", "You try to gore the wolf, and miss.");
    }

    @ParameterizedTest
    @CsvSource({"troll,claw", "python,coil round"})
    void aMonstersIs(String kind, String verb) {
        Scene scene = nimble();
        scene.monster('W', kind);
        scene.endure(40, new Command.Wait());
        assertThat(scene.log())
                .contains("The " + kind + " misses you.", "The " + kind + " tries to " + verb + " you, and misses.");
    }

    @Test
    void aGhostsIs() {
        Scene scene = nimble();
        scene.ghost(Corpse.named("Edda").species("minotaur").bones());
        scene.endure(60, new Command.Wait());
        assertThat(scene.log()).contains("Edda's ghost tries to gore you, and misses.");
    }

    private static Scene nimble() {
        return Scene.of(ROOM, "human", "wizard").wizard("xl 27", "skill dodging 27");
    }
}
