package charnel.engine.lives;

import static charnel.engine.lives.Fight.ALL;
import static charnel.engine.lives.Fight.APART;
import static charnel.engine.lives.Fight.CLOSE;
import static charnel.engine.lives.Fight.WAIT;
import static charnel.engine.lives.Fight.edda;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.HistoryEntry;
import charnel.content.Catalogue;
import charnel.content.basic.Index;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.WishKind;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.protocol.Command;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The things that a ghost died without using, and uses now. */
class RegretsTest {
    private static final String HEALS = "drinks a potion of healing";

    private static List<Item> hoard(Scene scene) {
        return scene.play().level().items.at(scene.at('W'));
    }

    private static void keepNearDeath(Fight fight, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            fight.ghost().hp = fight.scene().play().maxHp(fight.ghost()) / 10;
            fight.scene().endure(1, WAIT);
        }
    }

    @ParameterizedTest
    @CsvSource({"potion-of-healing," + HEALS, "scroll-of-blinking,reads a scroll of blinking"})
    void aCureOrAnEscapeIsKeptUntilItIsBadlyHurtAndUsedOnce(String item, String use) {
        Fight fight = Fight.of(CLOSE, edda().carrying(item, 3));
        fight.scene().endure(20, WAIT);
        assertThat(fight.times(use)).isZero();

        keepNearDeath(fight, 20);

        assertThat(fight.times(use)).isOne();
        assertThat(hoard(fight.scene())).extracting(Item::count).containsExactly(2);
        assertThat(fight.encounter().history)
                .as("the bones keep it for the next game")
                .noneMatch(entry -> entry.kind() == HistoryEntry.Kind.TAKEN);
    }

    @Test
    void aTonicIsDrunkOnceTheFoeIsNearWithAWordAboutIt() {
        Fight fight = Fight.of(APART, edda().carrying("potion-of-might")).withoutMoves();
        long spoken = fight.times("Edda: ");
        fight.untilTold("drinks a potion of might");
        assertThat(fight.distance()).isLessThan(5);
        assertThat(fight.times("Edda: ")).isEqualTo(spoken + 1);
        assertThat(hoard(fight.scene())).isEmpty();
    }

    @Test
    void aWandIsUsedOnceAndLosesThatCharge() {
        Fight fight = Fight.of(APART, edda().carrying("wand-of-flame"));
        fight.scene().endure(40, WAIT);
        assertThat(fight.times("uses a wand of flame")).isOne();
        assertThat(hoard(fight.scene()))
                .extracting(Item::charges)
                .containsExactly(ALL.items().get("wand-of-flame").charges() - 1);
    }

    @Test
    void whatTheHeroHasTakenIsNotUsed() {
        Fight fight = Fight.of(CLOSE, edda().carrying("potion-of-healing"));
        fight.ghost().pos = fight.scene().at('a');
        fight.scene().hero().pos = fight.scene().at('W');
        fight.scene().submit(new Command.PickUp(0));
        keepNearDeath(fight, 10);
        assertThat(fight.times(HEALS)).isZero();
    }

    @Test
    void aTrophyIsUsedAndCostsTheHoardNothing() {
        HistoryEntry kill = HistoryEntry.of(HistoryEntry.Kind.KILLED, "").about("Osk", "potion-of-healing");
        Fight fight = Fight.in(Scene.of(CLOSE), edda().carrying("helmet").dead(kill, kill));
        keepNearDeath(fight, 20);
        assertThat(fight.times(HEALS)).isEqualTo(2);
        assertThat(hoard(fight.scene())).hasSize(1);
    }

    @Test
    void whatWasUsedDoesNotComeBackWithAGhostThatWaitedAndWasCalledOut() {
        Fight fight = Fight.of(CLOSE, edda().carrying("potion-of-healing").wishing(WishKind.Task.FINISH));
        Scene scene = fight.scene();
        keepNearDeath(fight, 5);
        fight.ghost().hp = scene.play().maxHp(fight.ghost());
        scene.submit(new Command.TakeUpWish("edda"));
        scene.insist(new Command.CallOut("edda"));

        keepNearDeath(
                new Fight(scene, scene.play().dead.walking(fight.encounter()).orElseThrow(), fight.encounter()), 5);

        assertThat(fight.times("rises to meet you")).isOne();
        assertThat(fight.times(HEALS)).isOne();
        assertThat(hoard(scene)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMonsterUsesThePotionThatItCarriesOrElseLeavesIt(boolean hurt) {
        MonsterKind ogre = ALL.monsters().get("ogre");
        Scene scene = Scene.of(
                        withMonster(
                                ogre.withSecrets(ogre.attacks(), List.of(), List.of("potion-of-healing"), List.of())),
                        CLOSE,
                        Scene.setup("human", "monk", "crawl", 1),
                        Scene.PLACE)
                .wizard("xl 27");
        Actor carrier = scene.monster('W', "ogre");
        carrier.hp = hurt ? 1 : carrier.hp;
        scene.endure(5, WAIT);
        scene.slay(carrier);
        assertThat(scene.log().contains("The ogre " + HEALS + ".")).isEqualTo(hurt);
        assertThat(hoard(scene).stream().anyMatch(item -> item.kind().equals("potion-of-healing")))
                .isEqualTo(!hurt);
    }

    private static Catalogue withMonster(MonsterKind kind) {
        return new Catalogue(
                ALL.species(),
                ALL.backgrounds(),
                ALL.gods(),
                ALL.spells(),
                ALL.abilities(),
                ALL.statuses(),
                ALL.brands(),
                ALL.clouds(),
                ALL.traps(),
                new Index<>(ALL.monsters().all().stream()
                        .map(other -> other.id().equals(kind.id()) ? kind : other)
                        .toList()),
                ALL.items(),
                ALL.haunts(),
                ALL.branches(),
                ALL.ghostVaults(),
                ALL.setPieces(),
                ALL.ruleSets(),
                ALL.lexicon(),
                ALL.progression());
    }
}
