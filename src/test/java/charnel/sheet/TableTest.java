package charnel.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void alignsByTerminalColumns() {
        assertThat(new Table("<><").row("幽霊", 7, "D:3").row("Oda", 12, "Lair:1").lines())
                .containsExactly("幽霊   7  D:3", "Oda   12  Lair:1");
    }

    @Test
    void wrapsTheLastColumnToFit() {
        assertThat(new Table("><").row(1, "Found a staircase to the Lair").lines(20))
                .containsExactly("1  Found a staircase", "   to the Lair");
    }
}
