package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Visitation;
import charnel.content.basic.Place;
import charnel.engine.Scene;
import charnel.ghost.Corpse;
import charnel.protocol.Command;
import charnel.protocol.Ending;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Under {@code crawl}, only a death fades a ghost that was passed by, and only a ghost of the store. */
class FadingTest {
    private static final Bones EDDA = Corpse.named("Edda").bones();

    private static Scene passing(Departed departed) {
        Scene scene = Scene.of("######\n#<@.W#\n######", Scene.setup("human", "fighter", "crawl", 1), Scene.PLACE);
        scene.ghost('W', departed);
        return scene.wizard("heal");
    }

    private static void assertStays(Scene scene, Ending.Outcome outcome) {
        Ending ending = scene.view().ending().orElseThrow();
        assertThat(ending.outcome()).isEqualTo(outcome);
        assertThat(ending.settlements()).singleElement().satisfies(settlement -> {
            assertThat(settlement.fate()).isEqualTo(Ending.Fate.STAYS);
            assertThat(settlement.history()).extracting(HistoryEntry::kind).containsExactly(HistoryEntry.Kind.MET);
        });
    }

    @Test
    void noGhostFadesWhenTheHeroGivesUp() {
        Scene scene = passing(Departed.fresh(EDDA)).wizard("goto D:4");
        scene.insist(new Command.Abandon());
        assertStays(scene, Ending.Outcome.QUIT);
    }

    @Test
    void noGhostFadesWhenTheHeroWins() {
        Scene scene = passing(Departed.fresh(EDDA));
        scene.play()
                .world
                .visitations
                .put(
                        Place.parse("Charnel"),
                        new Visitation(List.of(), List.of(), null, Departed.fresh(Shelves.KEEPER), Shelves.KEEPER));
        scene.wizard("goto Charnel");
        scene.slay(Games.ghosts(scene.play().level()).get(0));
        assertStays(scene, Ending.Outcome.WON);
    }

    @Test
    void aStrangerNeverFades() {
        Scene scene = passing(new Departed(EDDA, List.of(), true)).wizard("goto D:4", "die");
        assertStays(scene, Ending.Outcome.DIED);
    }
}
