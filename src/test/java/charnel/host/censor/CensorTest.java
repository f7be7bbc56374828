package charnel.host.censor;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.ui.cell.Canvas;
import charnel.ui.cell.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CensorTest {
    private final Censor censor = new Censor(
            List.of("Rude Nam\u00e9", "Vile", "Here lies a most unpleasant thing", "(.)(.)", "\u5e7d\u970a"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "VILE's ghost | ****'s ghost",
                "vileness and servile | vileness and servile",
                "morgue-Rude-Name-20261225 | morgue-****-****-20261225",
                "'Here lies a most unpl...' | '**** **** * **** ****...'",
                "Here lies a ... | **** **** * ...",
                "Here lies a hero. | Here lies a hero.",
                "see (.)(.) there | see ****** there",
                "\u5e7d\u970a, a hero | **, a hero"
            })
    void itHidesWholePhrasesInTheirEverySpelling(String text, String shown) {
        assertThat(censor.apply(text)).isEqualTo(shown);
    }

    @Test
    void aPhraseIsHiddenAcrossTheRowsOfAFrame() {
        Canvas frame = new Canvas(30, 3);
        frame.pane()
                .writeAll(
                        1,
                        0,
                        List.of(
                                Text.of("It says, \"Here lies a"),
                                Text.of("most unpleasant thing.\""),
                                Text.of("\u5e7d\u970a waits.")));
        censor.apply(frame);
        assertThat(List.of(frame.row(0), frame.row(1), frame.row(2)))
                .containsExactly(" It says, \"**** **** *", " **** ********** *****.\"", " * *  waits.");
    }

    @Test
    void jsonKeepsItsKeysNumbersAndIds() {
        JsonCensor json = new JsonCensor(new Censor(List.of("name", "1488", "human", "two lines")));
        assertThat(
                        json.apply(
                                "{\"name\": \"Human 1488\", \"species\": \"human\", \"turns\": 1488, \"lines\": [\"a \\\"two\", \"lines\"]}"))
                .isEqualTo(
                        "{\"name\": \"***** ****\", \"species\": \"human\", \"turns\": 1488, \"lines\": [\"a \\\"***\", \"*****\"]}");
    }
}
