package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.store.Samples;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A seed of 2^63 or more is the same as the negative one with its bits, wherever it is read. */
class UnsignedSeedTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"9223372036854775808,-9223372036854775808", "18446744073709551615,-1"})
    void inFlagsAndFiles(String unsigned, long signed) {
        Desk desk = new Desk(home);
        assertThat(desk.run("map", "--seed", unsigned, "--place", "D:1").ok().out())
                .contains("seed " + signed)
                .isEqualTo(desk.run("map", "--seed", signed, "--place", "D:1").out());
        desk.run("scores", "--seed", unsigned).ok();
        for (String written : List.of(unsigned, '"' + unsigned + '"')) {
            assertThat(Samples.read(withSeed(written)).seed()).isEqualTo(signed);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"18446744073709551616", "-9223372036854775809", "1.5"})
    void whatIsNotSixtyFourBitsIsRefused(String seed) {
        Desk.Result result = new Desk(home).run("map", "--seed", seed, "--place", "D:1");
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("'" + seed + "' is not a whole number of 64 bits");
        assertThatThrownBy(() -> Samples.read(withSeed(seed))).hasMessageContaining("seed");
    }

    private static String withSeed(String seed) {
        return Samples.BY_HAND.replaceFirst("\"seed\": *[^,]+", "\"seed\": " + seed);
    }
}
