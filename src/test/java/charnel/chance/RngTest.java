package charnel.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RngTest {
    @Property(tries = 50, seed = "1")
    void isSplitMix64(@ForAll long seed) {
        Rng ours = new Rng(seed);
        SplittableRandom oracle = new SplittableRandom(seed);
        for (int i = 0; i < 20; i++) {
            assertThat(ours.nextLong()).isEqualTo(oracle.nextLong());
        }
    }

    @Test
    void goesOnFromItsState() {
        Rng first = new Rng(7);
        first.nextLong();
        assertThat(new Rng(first.state()).nextLong()).isEqualTo(first.nextLong());
    }

    @Test
    void streamsForDifferentPurposesDiffer() {
        assertThat(Stream.of("D:1", "D:2", "2:D", "")
                        .map(purpose -> Rng.stream(0, purpose).nextLong()))
                .doesNotHaveDuplicates();
    }

    @Test
    void weightsAreHonouredAndZeroIsNever() {
        Rng rng = new Rng(3);
        List<Integer> picks = IntStream.range(0, 4000)
                .mapToObj(i -> rng.weighted(List.of(0, 1, 3), weight -> weight).orElseThrow())
                .toList();
        assertThat(picks).doesNotContain(0);
        assertThat(Collections.frequency(picks, 3)).isCloseTo(3000, within(100));
        assertThat(rng.weighted(List.of(0), weight -> weight)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"3d6,3,18", "2d4+1,3,9", "5,5,5"})
    void diceCoverTheirRange(String written, int least, int most) {
        Dice dice = Dice.parse(written);
        Rng rng = new Rng(1);
        var rolls = IntStream.range(0, 5000).map(i -> dice.roll(rng)).summaryStatistics();
        assertThat(List.of(rolls.getMin(), rolls.getMax(), dice.max())).containsExactly(least, most, most);
        assertThat(rolls.getAverage()).isCloseTo(dice.mean(), within(0.2));
        assertThat(dice.toString()).isEqualTo(written);
    }
}
