package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.chance.Rng;
import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
        StreamTerminal terminal = new StreamTerminal(input, OutputStream.nullOutputStream());
        List<Integer> keys = new ArrayList<>();
        for (int key = KeyReader.read(terminal); key != Key.HANG_UP; key = KeyReader.read(terminal)) {
            if (key != Key.NONE) {
                keys.add(key);
            }
        }
        return keys;
    }

    private static String names(InputStream input) throws IOException {
        return decode(input).stream().map(KeyDecoderTest::name).collect(Collectors.joining(" "));
    }

    private static String name(int key) {
        if (Click.isClick(key)) {
            Click click = Click.of(key);
            return (click.left() ? "left:" : "right:") + click.x() + "," + click.y();
        }
        if (key == Key.WHEEL_UP || key == Key.WHEEL_DOWN) {
            return key == Key.WHEEL_UP ? "away" : "toward";
        }
        return Key.pastedCharacter(key).stream()
                .mapToObj(code -> "(" + Character.toString(code) + ")")
                .findFirst()
                .orElseGet(() -> Key.name(key));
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
            e[15~e[[AeOPe[?1;2cx    | F5 F1 F1 x
            e[11~e[24~e[1;2Px        | F1 F12 x
            e[<0;10;300Me[<0;10;300m | left:9,299
            e[<2;200;1Me[<64;1;1Me[<65;1;1M | right:199,0 away toward
            e[<32;1;1Me[<1;1;1Me[<0;0;0Me[<0;9999;1Mx | x
            e[200~Tbe[A𠮷e[201~x      | (T) (b) (𠮷) x
            ee[200~qee[201~x         | (q) x
            ebefeBx                  | x
            e                   | Esc
            ee                  | Esc Esc
            eexy                | Esc y
            e.e5elx              | x
            e[1;3Aee[Aee[ax     | x
            e[M lle[M#llx           | left:75,75 x
            e[2~e[3~e[Ze[1;5Rx       | Shift-Tab x
            e[e[A               | Up
            é漢𠮷x              | é 漢 𠮷 x
            """)
    void sequencesBecomeKeysAndUnknownOnesAreSwallowed(String typed, String expected) throws IOException {
        assertThat(names(bytes(typed))).isEqualTo(expected);
    }

    @Test
    void controlKeysHaveOneMeaningEach() throws IOException {
        assertThat(names(bytes("\r\n\b\177\t\023\003"))).isEqualTo("Enter Enter Backspace Backspace Tab Ctrl-S Ctrl-C");
        assertThat(names(bytes("e\te\re\ne\177x"))).as("with Alt").isEqualTo("x");
    }

    @Test
    void aPasteHoldsNoKeysAndIsCutShort() throws IOException {
        assertThat(names(bytes("e[200~a\r\t\003\032\177be[201~"))).isEqualTo("(a) ( ) ( ) (b)");
        assertThat(decode(bytes("e[200~" + "q".repeat(20_000))))
                .hasSize(Paste.LONGEST)
                .containsOnly(Key.pasted('q'));
    }

    @Test
    void altAndTheMouseAreDecoded() throws IOException {
        KeyDecoder decoder = new KeyDecoder(bytes("ele[M #%"));
        assertThat(decoder.next(true)).isEqualTo(new KeyStroke('l', false, true));
        assertThat(decoder.next(true))
                .isInstanceOfSatisfying(
                        MouseAction.class,
                        click -> assertThat(click.getPosition()).isEqualTo(new TerminalPosition(2, 4)));
    }

    @Test
    void sequencesSplitByLagAreStillWhole() throws IOException {
        InputStream lagging = new InputStream() {
            private final InputStream whole = bytes("e[Ae[1;2De[<0;3;4Me[200~qe[201~e[M#llx");
            private int polls;

            @Override
            public int read() throws IOException {
                return whole.read();
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                polls = 0;
                return whole.read(into, offset, 1);
            }

            @Override
            public int available() throws IOException {
                return ++polls > 5 ? whole.available() : 0;
            }
        };
        assertThat(names(lagging)).isEqualTo("Up Shift-Left left:2,3 (q) x");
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

    /** Each poll is slow, as on a busy machine, and the letter comes only at the tenth. */
    @Test
    void slowPollsDoNotJoinALaterKeyToAnEscape() throws IOException {
        InputStream late = new ByteArrayInputStream(new byte[] {'\033', 'x'}) {
            private int polls;

            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, 1);
            }

            @Override
            public synchronized int available() {
                try {
                    Thread.sleep(20);
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
                return ++polls < 10 ? 0 : super.available();
            }
        };
        assertThat(names(late)).isEqualTo("Esc x");
    }
}
