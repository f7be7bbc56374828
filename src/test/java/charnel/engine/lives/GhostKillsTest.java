package charnel.engine.lives;

import static charnel.engine.lives.Fight.APART;
import static charnel.engine.lives.Fight.CLOSE;
import static charnel.engine.lives.Fight.edda;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.dead.WishKind;
import charnel.engine.Scene;
import charnel.ghost.GhostFactory;
import charnel.ghost.Renown;
import charnel.ghost.Temperament;
import charnel.protocol.Ending;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** However a ghost kills a hero, the kill is its own. */
class GhostKillsTest {
    /** Lets the hero die of whatever is at work, and checks what the death leaves to both ghosts. */
    private static Ending assertItsKill(Fight fight) {
        Scene scene = fight.scene();
        for (int turn = 0; turn < 300 && scene.view().ending().isEmpty(); turn++) {
            scene.hero().hp = 1;
            scene.waitTurns(1);
        }
        Ending ending = scene.view().ending().orElseThrow();
        Departed victor = new Departed(
                ending.settlements().get(0).departed().bones(),
                ending.settlements().get(0).history(),
                false);
        assertThat(Renown.of(victor, Fight.ALL).victims()).containsExactly("Ash");
        assertThat(ending.bones().lived().slayer().bones()).isEqualTo("edda");
        assertThat(new GhostFactory(Fight.ALL)
                        .wishes(ending.bones())
                        .get(0)
                        .kind()
                        .task())
                .isEqualTo(WishKind.Task.AVENGE);
        return ending;
    }

    /** A fight in which the ghost has cast its one spell until something holds, and then does no more. */
    private static Fight afterCasting(String spell, Predicate<Scene> done) {
        Fight fight = Fight.of(APART, edda().spell(spell, 0, 1)).withoutMoves();
        fight.ghost().cooldowns.remove(spell);
        fight.until(() -> done.test(fight.scene()));
        Fight.freeze(fight.ghost());
        return fight;
    }

    @Test
    void aBlowWinsItTheDearestThingOfUseAsATrophy() {
        Fight fight = Fight.of(CLOSE, edda());
        Stream.of("potion-of-might", "wand-of-hail", "potion-of-experience").forEach(fight.scene()::give);
        assertThat(assertItsKill(fight).settlements().get(0).history())
                .extracting(HistoryEntry::thing)
                .contains("wand-of-hail");
    }

    @Test
    void byItsCloudEvenOnceItIsBeaten() {
        Fight fight = afterCasting(
                "freezing-fog", scene -> scene.play().level().clouds.containsKey(scene.hero().pos));
        fight.scene().slay(fight.ghost());
        assertThat(assertItsKill(fight).killer()).endsWith("of Edda's ghost");
    }

    @Test
    void byItsSummons() {
        Fight fight = afterCasting(
                "call-hounds", scene -> scene.play().level().monsters().size() > 1);
        assertThat(assertItsKill(fight).killer()).isEqualTo("a mastiff called by Edda's ghost");
    }

    @Test
    void byItsPoison() {
        Fight fight = afterCasting("nettle", scene -> scene.hero().statuses().containsKey("poisoned"));
        assertThat(assertItsKill(fight).cause()).startsWith("killed by");
    }

    @Test
    void byItsHaunt() {
        Fight fight = Fight.of(CLOSE, edda().temperament(Temperament.MURDEROUS));
        fight.scene().slay(fight.ghost());
        assertThat(assertItsKill(fight).killer()).isEqualTo("Edda's haunt");
    }
}
