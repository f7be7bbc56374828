package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.HistoryEntry;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenownTest {
    private static final List<String> TITLES = TestContent.CATALOGUE.lexicon().renown();

    private static Renown of(HistoryEntry... history) {
        return Renown.of(Corpse.named("Edda").dead(history), TestContent.CATALOGUE);
    }

    private static HistoryEntry kill(String sentence) {
        return HistoryEntry.of(HistoryEntry.Kind.KILLED, sentence);
    }

    @Test
    void aGhostThatHasKilledNobodyHasNoTitle() {
        Renown renown = of(HistoryEntry.of(HistoryEntry.Kind.MET, "").about("Ash", null));
        assertThat(renown).isEqualTo(new Renown(null, List.of()));
        assertThat(renown.titled("Edda")).isEqualTo("Edda");
    }

    @Test
    void eachVictimRaisesTheTitleUntilTheLast() {
        for (int kills = 1; kills <= TITLES.size() + 1; kills++) {
            Renown renown = of(IntStream.range(0, kills)
                    .mapToObj(n -> kill("").about("Ash " + n, null))
                    .toArray(HistoryEntry[]::new));
            assertThat(renown.titled("Edda")).isEqualTo("Edda " + TITLES.get(Math.min(kills, TITLES.size()) - 1));
            assertThat(renown.victims()).hasSize(kills).startsWith("Ash 0");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ash", "Bob the Bold", "Ann on Sea", "Zoë 3"})
    void aHistoryFromTheFirstReleaseNamesItsVictimsInSentences(String name) {
        TestContent.CATALOGUE.backgrounds().all().stream()
                .flatMap(background -> background.titles().stream())
                .forEach(title -> assertThat(
                                of(kill("The ghostly Edda killed " + name + " the " + title + " on Lair:2."))
                                        .victims())
                        .containsExactly(name));
    }

    @Test
    void aKillThatNamesNobodyStillCounts() {
        assertThat(of(kill("It was a bad night."))).isEqualTo(new Renown(TITLES.get(0), List.of("a nameless hero")));
    }
}
