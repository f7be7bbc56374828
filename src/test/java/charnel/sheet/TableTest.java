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
    void sparesAColumnOnlyWhenItMust() {
        Table table = new Table("<<<").row("Name", "Ended", "How").row("Oda", "2026-03-01", "slain by an ogre");
        assertThat(table.linesSparing("Ended", 34)).isEqualTo(table.lines());
        assertThat(table.linesSparing("Ended", 33)).containsExactly("Name  How", "Oda   slain by an ogre");
    }

    @Test
    void wrapsTheLastColumnToFit() {
        assertThat(new Table("><").row(1, "Found a staircase to the Lair").lines(20))
                .containsExactly("1  Found a staircase", "   to the Lair");
    }
}
