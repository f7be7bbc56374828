package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.chance.Rng;
import charnel.grid.Pos;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnsiEncoderTest {

    private final Canvas frame = new Canvas(60, 8);

    private static AnsiEncoder encoder(ColourDepth depth) {
        return new AnsiEncoder(new Palette(depth, Map.of()));
    }

    private String encode(AnsiEncoder encoder) {
        return new String(encoder.encode(frame), StandardCharsets.UTF_8);
    }

    @Test
    void onlyWhatChangedIsSent() {
        AnsiEncoder encoder = encoder(ColourDepth.SIXTEEN);
        frame.pane().write(0, 1, "#..@..#", Ink.TEXT);
        encode(encoder);
        assertThat(encode(encoder)).isEmpty();
        frame.pane().write(0, 1, "#...@.#", Ink.TEXT);
        assertThat(encode(encoder)).isEqualTo("\033[2;4H.@\033[1H");
    }

    @Test
    void textIsPlainUtf8AndNeverAControlCharacter() {
        frame.pane().write(0, 0, "é\u009b2J\033[31m", Ink.TEXT);
        assertThat(encode(encoder(ColourDepth.NONE))).contains("é?2J?[31m").doesNotContain("\0");
    }

    @ParameterizedTest
    @CsvSource({"NONE, '|0|1|2|7'", "EIGHT, '|0|1|2|7|3[1-6]'", "SIXTEEN, '|0|1|2|7|3[1-6]|9[145]'"})
    void fewColoursKeepToTheThemesGroundAndToHuesThatShowOnAny(ColourDepth depth, String allowed) {
        for (Ink ink : Ink.ALL) {
            frame.pane().put(ink.index() % 20, ink.index() / 20, 'x', ink);
        }
        assertThat(Emulator.PIECE
                        .matcher(encode(encoder(depth)))
                        .results()
                        .filter(piece -> "m".equals(piece.group(2)))
                        .flatMap(piece -> Stream.of(piece.group(1).split(";", -1))))
                .isNotEmpty()
                .allMatch(parameter -> parameter.matches(allowed));
    }

    @Test
    void nothingOnOurOwnGroundIsLeftToTheTheme() {
        Palette palette = new Palette(ColourDepth.FULL, Map.of());
        assertThat(Ink.ALL).allSatisfy(ink -> {
            assertThat(palette.select(ink)).isEqualTo("38;5;" + palette.indexed(ink));
            assertThat(palette.indexed(ink)).isGreaterThan(15);
        });
    }

    @ParameterizedTest
    @CsvSource({"SIXTEEN", "EIGHT"})
    void theHeroAndTheTextAreInTheThemesOwnInk(ColourDepth depth) {
        frame.pane().write(0, 0, Text.of("@", Ink.STRONG).and("x"));
        assertThat(encode(encoder(depth))).startsWith("\033[0m\033[2J").contains("\033[;1m@\033[mx");
    }

    @Test
    void aNewMessageScrollsTheOldOnesInPlaceOfSendingThemAgain() {
        AnsiEncoder encoder = encoder(ColourDepth.FULL);
        List<Text> messages = Stream.of("a", "b", "c", "d")
                .map(letter -> Text.of(letter.repeat(50)))
                .toList();
        frame.pane().writeAll(0, 4, messages.subList(0, 3));
        encode(encoder);
        frame.pane().writeAll(0, 4, messages.subList(1, 4));
        assertThat(encode(encoder)).contains("d".repeat(50)).doesNotContain("b", "c");
    }

    @ParameterizedTest
    @CsvSource({"FULL", "SIXTEEN"})
    void aTerminalWithNoBackgroundEraseEndsUpShowingEachFrameInItsInks(ColourDepth depth) {
        Palette palette = new Palette(depth, Map.of());
        AnsiEncoder encoder = new AnsiEncoder(palette);
        Emulator terminal = new Emulator(frame.width(), frame.height());
        Rng rng = new Rng(2);
        for (int round = 0; round < 500; round++) {
            scribble(rng);
            terminal.obey(encode(encoder));
            assertThat(terminal.cells()).isEqualTo(Emulator.cellsOf(frame, palette));
            assertThat(terminal.cursor()).isEqualTo(new Pos(frame.cursorX(), frame.cursorY()));
        }
    }

    private void scribble(Rng rng) {
        if (rng.oneIn(4)) {
            frame.scroll(rng.below(3), frame.height() - 2, rng.between(1, 2));
        }
        for (int i = rng.below(6); i > 0; i--) {
            String words = rng.pick(List.of("漢字", "a b", "  ", "@", "x漢", " ".repeat(60), "a long message ".repeat(3)));
            frame.pane()
                    .write(
                            rng.below(frame.width()),
                            rng.below(frame.height()),
                            words,
                            rng.pick(Ink.ALL.subList(15, 27)));
        }
        frame.pane().focus(rng.below(frame.width()), rng.below(frame.height()));
    }
}
