package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.chance.Rng;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyDecoderTest {
    private static List<Integer> decode(InputStream input) throws IOException {
        KeyDecoder decoder = new KeyDecoder(input);
        List<Integer> keys = new ArrayList<>();
        for (int key = decoder.next(); key != Key.HANG_UP; key = decoder.next()) {
            if (key != Key.NONE) {
                keys.add(key);
            }
        }
        return keys;
    }

    private static String names(InputStream input) throws IOException {
        return decode(input).stream().map(Key::name).collect(Collectors.joining(" "));
    }

    private static ByteArrayInputStream bytes(String typed) {
        return new ByteArrayInputStream(typed.replace('e', '\033').getBytes(StandardCharsets.UTF_8));
    }

    /** In these rows, e stands for the Escape byte. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e[Ae[Be[Ce[D        | Up Down Right Left
            eOAeOBeOHeOF        | Up Down Home End
            e[1~e[4~e[5~e[6~    | Home End PgUp PgDn
            e[7~e[8~            | Home End
            e[1;2Ae[1;2De[5;2~  | Shift-Up Shift-Left Shift-PgUp
            e[ae[de[7$k         | Shift-Up Shift-Left Shift-Home k
            eOqeOyeOueOMeOk     | 1 9 5 Enter +
            e[Ee[GeOE           | 5 5 5
            e[15~e[[AeOPe[?1;2cx | x
            e[<0;10;10Me[200~x  | x
            e                   | Esc
            eex                 | Esc Esc x
            ee[A                | Esc Up
            e[e[A               | Up
            é漢x                | é 漢 x
            """)
    void sequencesBecomeKeysAndUnknownOnesAreSwallowed(String typed, String expected) throws IOException {
        assertThat(names(bytes(typed))).isEqualTo(expected);
    }

    @Test
    void controlKeysHaveOneMeaningEach() throws IOException {
        assertThat(names(bytes("\r\n\b\177\t\023\003"))).isEqualTo("Enter Enter Backspace Backspace Tab Ctrl-S Ctrl-C");
    }

    @Test
    void anArrowSplitByLagIsStillAnArrow() throws IOException {
        InputStream lagging = new InputStream() {
            private final InputStream whole = bytes("e[A");
            private int polls;

            @Override
            public int read() throws IOException {
                return whole.read();
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return whole.read(into, offset, length);
            }

            @Override
            public int available() throws IOException {
                return ++polls % 5 == 0 ? whole.available() : 0;
            }
        };
        assertThat(names(lagging)).isEqualTo("Up");
    }

    @Test
    void brokenUtf8LosesNoLaterKey() throws IOException {
        assertThat(names(new ByteArrayInputStream(
                        new byte[] {(byte) 0xE6, 'x', (byte) 0x9B, (byte) 0xC2, (byte) 0x9B, 'y'})))
                .isEqualTo("x y");
    }

    @Test
    void anyBytesDecodeToKeysThatHaveNames() throws IOException {
        Rng rng = new Rng(1);
        byte[] noise = new byte[20_000];
        for (int i = 0; i < noise.length - 100; i++) {
            noise[i] = (byte) (rng.oneIn(3) ? "\033[O;1".charAt(rng.below(5)) : rng.below(256));
        }
        assertThat(new HashSet<>(decode(new ByteArrayInputStream(noise))))
                .isNotEmpty()
                .allSatisfy(key -> assertThat(Key.named(Key.name(key))).hasValue(key));
    }
}
