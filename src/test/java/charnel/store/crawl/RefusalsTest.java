package charnel.store.crawl;

import static charnel.store.crawl.Sample.WREN;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.protocol.UserError;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version 0.28.0      | version fork-2    | 1: cannot read a version such as 0.28
            41200 Wren          | Wren              | 6: the game has ended, but the line with its score and level is missing
            (level 14,          | (level 28,        | 5: the level must be from 1 to 27, not 28
            (27311 turns)       | (27,311 turns)    | 5: "The game lasted" and the number of turns do not follow
            Mar 9               | Feb 30            | 6: cannot read the date
            a Merfolk Gladiator | a Merfolk         | 6: cannot read both a species and a background
            XL:     14          | XL:     15        | 14: the XL is 15, but line 5 says 14
            Health: -2/117      | Health: -2/171    | 14: the HP are -2/171, but line 5 says -2/117
            AC: 16              | AC: 1O            | 14: cannot read AC
            EV: 21              | EV: 210           | 15: EV must be from 0 to 200, not 210
            Str: 19             | ''                | 14: the figures that start here lack Str
            SeeInvis +          | ''                | 14: the figures that start here lack SeeInvis or SInv
            rFire   + . .       | rFire   + x .     | 18: cannot read rFire
            rCold   x . .       | rCold   ?         | 19: cannot read rCold
            were on level 2     | were on level 3   | 28: the place is not the one on line 9
            ' c - a +3'         | ' e - a +3'       | 30: the inventory lacks item c
            (weapon)            | ''                | 34: the equipment above has this in hand, but it is not marked
            +0 spear            | +0 spear (weapon) | 34: a second item is marked (weapon)
            a +3 demon trident  | a +3 war fork     | 34: the base damage of "war fork of freezing" is not known
            16.9 Polearms       | 16,9 Polearms     | 52: cannot read a skill
            Ice Magic           | Axes              | 54: Axes is given twice
            3d7       4%        | 3d7       high    | 61: cannot read a spell and its failure rate
            3d7       4%        | 2d15 (+2d+2d84%   | 61: cannot read the failure rate, which is out of its column
            You knew            | You sang          | 90: ends without the spells
            """)
    void aMissingOrContradictoryFigureIsNamedWithItsLine(String was, String now, String message) {
        assertThatThrownBy(WREN.with(was, now)::bones)
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("wren.txt:" + message);
    }

    @Test
    void soIsADumpThatIsCutShortOrJoinedToAnother() {
        assertThatThrownBy(new Sample(WREN.text().substring(0, WREN.text().indexOf("b - Isk")))::bones)
                .hasMessage("wren.txt:61: ends without the end of the spells");
        assertThatThrownBy(new Sample(WREN.text() + WREN.text())::bones)
                .hasMessageStartingWith("wren.txt:91: a second dump starts here");
    }

    @Test
    void anotherEncodingIsNotGuessedAt() {
        assertThatThrownBy(() -> Sample.bones(WREN.text().getBytes(StandardCharsets.UTF_16)))
                .hasMessageContaining("in UTF-8");
    }
}
