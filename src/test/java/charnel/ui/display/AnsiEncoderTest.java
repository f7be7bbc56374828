package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.chance.Rng;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnsiEncoderTest {
    private static final Pattern PIECE = Pattern.compile("\033\\[([0-9;]*)([A-Za-z])|(.)");

    private final Canvas frame = new Canvas(20, 5);

    private static AnsiEncoder encoder(Depth depth) {
        return new AnsiEncoder(new Palette(depth, Map.of()));
    }

    private String encode(AnsiEncoder encoder) {
        return new String(encoder.encode(frame), StandardCharsets.UTF_8);
    }

    @Test
    void onlyWhatChangedIsSent() {
        AnsiEncoder encoder = encoder(Depth.SIXTEEN);
        frame.pane().write(0, 1, "#..@..#", Ink.TEXT);
        encode(encoder);
        assertThat(encode(encoder)).isEmpty();
        frame.pane().write(0, 1, "#...@.#", Ink.TEXT);
        assertThat(encode(encoder)).isEqualTo("\033[2;4H.@\033[1;1H");
    }

    @Test
    void textIsPlainUtf8AndNeverAControlCharacter() {
        frame.pane().write(0, 0, "é\u009b2J\033[31m", Ink.TEXT);
        assertThat(encode(encoder(Depth.NONE))).contains("é?2J?[31m ").doesNotContain("\0");
    }

    @ParameterizedTest
    @CsvSource({"NONE, '0|1|2|7|22|27'", "EIGHT, '0|1|7|22|27|40|3[1-7]'", "SIXTEEN, '0|7|27|40|3[1-7]|9[0-7]'"})
    void aDepthUsesOnlyWhatSuchATerminalHas(Depth depth, String allowed) {
        for (Ink ink : Ink.ALL) {
            frame.pane().put(ink.index() % 20, ink.index() / 20, 'x', ink);
        }
        assertThat(PIECE.matcher(encode(encoder(depth)))
                        .results()
                        .filter(piece -> "m".equals(piece.group(2)))
                        .flatMap(piece -> Stream.of(piece.group(1).split(";", -1))))
                .isNotEmpty()
                .allMatch(parameter -> parameter.matches(allowed));
    }

    @Test
    void noColorWinsOverTheTerminalsName() {
        assertThat(Depth.of(Map.of("TERM", "xterm-256color"))).isEqualTo(Depth.FULL);
        assertThat(Depth.of(Map.of("TERM", "linux"))).isEqualTo(Depth.EIGHT);
        assertThat(Depth.of(Map.of("TERM", "xterm-256color", "NO_COLOR", "1"))).isEqualTo(Depth.NONE);
    }

    @Test
    void aTerminalThatObeysEndsUpShowingEachFrame() {
        AnsiEncoder encoder = encoder(Depth.FULL);
        Canvas terminal = new Canvas(frame.width(), frame.height());
        int[] cursor = {0, 0};
        Rng rng = new Rng(2);
        for (int round = 0; round < 500; round++) {
            for (int i = 0; i < 4; i++) {
                frame.pane()
                        .write(
                                rng.below(20),
                                rng.below(5),
                                rng.pick(List.of("漢字", "a b", "  ", "@", "x漢")),
                                rng.pick(Ink.ALL));
            }
            obey(encode(encoder), terminal, cursor);
            for (int y = 0; y < frame.height(); y++) {
                assertThat(terminal.row(y)).isEqualTo(frame.row(y));
            }
        }
    }

    private static void obey(String output, Canvas terminal, int[] cursor) {
        for (Matcher piece = PIECE.matcher(output); piece.find(); ) {
            if (piece.group(3) != null) {
                cursor[0] = terminal.pane().write(cursor[0], cursor[1], piece.group(3), Ink.TEXT);
            } else if (piece.group(2).equals("C")) {
                cursor[0] += Integer.parseInt(piece.group(1));
            } else if (piece.group(2).equals("H")) {
                String[] place = piece.group(1).split(";", -1);
                cursor[0] = Integer.parseInt(place[1]) - 1;
                cursor[1] = Integer.parseInt(place[0]) - 1;
            }
        }
    }
}
