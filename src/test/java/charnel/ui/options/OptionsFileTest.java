package charnel.ui.options;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.chance.Rng;
import charnel.content.basic.Colour;
import charnel.content.basic.ItemCategory;
import charnel.store.Samples;
import charnel.text.Ids;
import charnel.ui.display.ColourDepth;
import charnel.ui.display.Key;
import charnel.ui.display.Palette;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsFileTest {
    private static final String SAMPLE = """
            # My options
            hints = off
            HP_Warning\t= 45%
            pick-up = potions, scrolls
            colors = 8
            colour.blue = light blue
            key.explore = Tab Ctrl-E #
            key.fight = =
            """;

    @TempDir
    Path folder;

    private static Options parse(String text) {
        return OptionsFile.parse("options.txt", text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "UTF-16BE, false"
    })
    void readsAFileHoweverItWasSaved(String charset, boolean marked) {
        Options options = OptionsFile.parse(
                "options.txt",
                ((marked ? "\uFEFF" : "") + SAMPLE.replace("\n", "\r\n")).getBytes(Charset.forName(charset)));
        assertThat(options.problems()).isEmpty();
        assertThat(options.hints()).isFalse();
        assertThat(options.hpWarning()).isEqualTo(45);
        assertThat(options.pickUp()).containsExactlyInAnyOrder(ItemCategory.POTION, ItemCategory.SCROLL);
        assertThat(options.palette(ColourDepth.FULL))
                .isEqualTo(new Palette(ColourDepth.EIGHT, Map.of(Colour.BLUE, Colour.LIGHT_BLUE)));
    }

    @Test
    void aBindingReplacesTheActionsKeysAndTakesThemFromOthers() {
        Keymap keys = parse(SAMPLE).keys();
        assertThat(Stream.of(Key.TAB, Key.control('E'), (int) '#').map(keys::action))
                .containsOnly(Action.EXPLORE);
        assertThat(keys.action('o')).isNull();
        assertThat(keys.name(Action.FIGHT)).isEqualTo("=");
        assertThat(keys.name(Action.DUMP)).isEqualTo("(none)");
    }

    @Test
    void theFirstReleasedFileStillHolds() {
        Options options = OptionsFile.parse("options.txt", Samples.resource("formats/options-1.txt"));
        assertThat(options.problems()).isEmpty();
        assertThat(options.fightStop()).isEqualTo(35);
        assertThat(options.keys().action('a')).isEqualTo(Action.NORTH);
    }

    @Test
    void aMacrosKeyKeepsItsCaseAndMayBeTheEqualsSign() {
        Keymap keys = parse("Macro.A=o\nmacro.a = = Esc\nmacro.= = f12\nmacro.x = o\nmacro.x = none\nmacro.o = s")
                .keys();
        assertThat(keys.macros())
                .isEqualTo(Map.of(
                        (int) 'A', List.of((int) 'o'),
                        (int) 'a', List.of((int) '=', Key.ESCAPE),
                        (int) '=', List.of(Key.function(12)),
                        (int) 'o', List.of((int) 's')));
        assertThat(keys.name(Action.EXPLORE)).isEqualTo("(none)");
    }

    @Test
    void byDefaultEveryActionHasAKey() {
        assertThat(Stream.of(Action.values()).map(parse("").keys()::name))
                .doesNotContain("(none)")
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hints                | expected name = value, but found "hints"
            hint = on            | there is no option called "hint"
            hints = maybe        | hints must be on or off, not "maybe"
            hp-warning = 101     | hp-warning must be a number from 0 to 100, not "101"
            colours = 9          | colours must be auto, 256, 16, 8 or none, not "9"
            colour.red = puce    | there is no colour called "puce"
            pick-up = hats       | there is no sort of item called "hat"
            key.dance = x        | there is no action called "dance"
            key.explore = Meta-O | "Meta-O" is not a key; write it like x, Tab or Ctrl-X
            key.explore = Esc    | Esc cannot be rebound
            key.menu-up = Esc    | Esc cannot be rebound
            macro.F13 = o        | "F13" is not a key; write it like x, Tab or Ctrl-X
            macro.F1 = za Enter  | "za" is not a key; write it like x, Tab or Ctrl-X
            macro.Esc = o        | Esc cannot be rebound
            macro.F1 = o Ctrl-C  | Ctrl-C cannot be in a macro
            macro.F1 =           | a macro takes from 1 to 100 keys, with spaces between, like z a Enter
            mouse = maybe        | mouse must be on or off, not "maybe"
            """)
    void aBadLineIsNamedAndTheRestHold(String line, String reason) {
        Options options = parse("\n" + line + "\nfight-stop = 20");
        assertThat(options.problems()).containsExactly("options.txt, line 2: " + reason + ".");
        assertThat(options.fightStop()).isEqualTo(20);
        assertThat(options.keys().action('o')).isEqualTo(Action.EXPLORE);
    }

    @Test
    void aMissingFileIsNoProblemButAFolderOrAHugeFileIs() throws IOException {
        assertThat(OptionsFile.read(folder.resolve("none.txt")).problems()).isEmpty();
        assertThat(OptionsFile.read(folder).problems())
                .singleElement()
                .asString()
                .endsWith("is not a file.");
        Path huge = Files.write(folder.resolve("huge.txt"), new byte[OptionsFile.LARGEST * 2]);
        assertThat(OptionsFile.read(huge).problems()).singleElement().asString().contains("is over 64 KB");
    }

    @Test
    void mutatedFilesGiveOptionsOrCleanErrors() {
        Rng rng = new Rng(3);
        List<String> problems = new ArrayList<>();
        for (int round = 0; round < 1500; round++) {
            byte[] bytes = SAMPLE.getBytes(rng.oneIn(4) ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
            for (int i = rng.below(6); i >= 0; i--) {
                bytes[rng.below(bytes.length)] = (byte) rng.below(256);
            }
            problems.addAll(OptionsFile.parse("options.txt", Arrays.copyOf(bytes, rng.between(0, bytes.length + 4)))
                    .problems());
        }
        assertThat(problems)
                .isNotEmpty()
                .allMatch(problem -> problem.matches("options\\.txt, line \\d+: \\P{Cc}{1,400}"));
    }

    @Test
    void theManualNamesEveryActionAndItsExampleIsSound() throws IOException {
        String manual = Files.readString(Path.of("docs/options.md"));
        assertThat(Action.values())
                .allSatisfy(action ->
                        assertThat(manual).contains("`" + Ids.of(action).replace("run-", "") + "`"));
        assertThat(ScreenAction.values())
                .allSatisfy(action -> assertThat(manual).contains("`" + Ids.of(action) + "`"));
        Options example = parse(manual.split("```", -1)[1]);
        assertThat(example.problems()).isEmpty();
        assertThat(example.hints()).isFalse();
    }

    @Test
    void hintsAreRememberedAndCanBeSilenced() {
        Path file = folder.resolve("hints.txt");
        new HintLog(file, true).markShown("vault");
        assertThat(new HintLog(file, true).wasShown("vault")).isTrue();
        assertThat(new HintLog(file, true).wasShown("haunt")).isFalse();
        assertThat(new HintLog(file, true).isOn()).isTrue();
        assertThat(new HintLog(file, false).isOn()).isFalse();
        new HintLog(file, true).toggle();
        assertThat(new HintLog(file, true).isOn()).isFalse();
    }
}
