package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Belonging;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegretRuleTest {
    private static Corpse carrying(String... items) {
        Corpse corpse = Corpse.named("Edda");
        Stream.of(items).forEach(corpse::carrying);
        return corpse;
    }

    private static List<Manner.Regret> of(Departed departed) {
        return RegretRule.of(departed, TestContent.CATALOGUE);
    }

    private static List<String> items(Departed departed) {
        return of(departed).stream().map(Manner.Regret::item).toList();
    }

    private static HistoryEntry kill(String trophy) {
        return HistoryEntry.of(HistoryEntry.Kind.KILLED, "").about("Ash", trophy);
    }

    @Test
    void itTakesThreeThatAreUnlikeAndTheDearestOfEachUse() {
        Departed edda = carrying(
                        "scroll-of-blinking",
                        "potion-of-curing",
                        "potion-of-might",
                        "potion-of-healing",
                        "potion-of-haste",
                        "wand-of-flame")
                .dead();
        assertThat(of(edda))
                .containsExactly(
                        new Manner.Regret("potion-of-healing", 3),
                        new Manner.Regret("potion-of-haste", 4),
                        new Manner.Regret("wand-of-flame", 5));
    }

    @Test
    void withTooFewUsesItTakesTwoOfOne() {
        assertThat(items(carrying("potion-of-curing", "potion-of-healing").dead()))
                .containsExactly("potion-of-healing", "potion-of-curing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scroll-of-identify",
                "scroll-of-mapping",
                "wand-of-digging",
                "scroll-of-last-rites",
                "camera",
                "helmet",
                "no-such-potion"
            })
    void whatIsOfNoUseToAGhostIsNoRegret(String item) {
        assertThat(items(carrying(item, "potion-of-haste").dead())).containsExactly("potion-of-haste");
    }

    @Test
    void anEmptyWandIsNoRegret() {
        Belonging empty = new Belonging("wand-of-flame", "a wand", 1, 0, null, 0, null, Map.of(), false, false);
        assertThat(items(carrying().carrying(empty).dead())).isEmpty();
    }

    @Test
    void whatAnEarlierHeroTookIsNoRegret() {
        Departed robbed = carrying("potion-of-healing", "potion-of-haste")
                .dead(new HistoryEntry(HistoryEntry.Kind.TAKEN, "", "", "", 0));
        assertThat(of(robbed)).containsExactly(new Manner.Regret("potion-of-haste", 1));
    }

    @Test
    void eachOfItsFirstThreeVictimsAddsATrophy() {
        Departed edda = carrying("potion-of-healing", "potion-of-haste", "wand-of-flame")
                .dead(kill("wand-of-hail"), kill("potion-of-might"), kill("potion-of-might"), kill("wand-of-storms"));
        assertThat(of(edda))
                .hasSize(6)
                .filteredOn(regret -> regret.belonging() == Manner.Regret.TROPHY)
                .extracting(Manner.Regret::item)
                .containsExactly("wand-of-hail", "potion-of-might", "potion-of-might");
    }

    @Test
    void aVictimWhoHadNothingOfUseGivesACommonCure() {
        assertThat(items(carrying().dead(kill(null), kill("helmet"))))
                .containsExactly("potion-of-curing", "potion-of-curing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wand-of-stillness", "wand-of-discord"})
    void whatWouldLeaveThePlayerNoAnswerIsNoRegret(String item) {
        assertThat(items(carrying(item).dead())).isEmpty();
    }

    @Test
    void brillianceIsWorthATurnOnlyToAMage() {
        Corpse edda = carrying("potion-of-brilliance");
        assertThat(items(edda.dead())).isEmpty();
        assertThat(items(edda.spell("magic-dart", 0, 1).dead())).containsExactly("potion-of-brilliance");
    }
}
