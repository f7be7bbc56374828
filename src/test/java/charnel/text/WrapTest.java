package charnel.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WrapTest {
    @Test
    void breaksAtSpacesAndLineFeeds() {
        assertThat(Wrap.lines("the dead come back\n\n  at last", 9))
                .containsExactly("the dead", "come back", "", "  at last");
        assertThat(Wrap.lines("", 9)).containsExactly("");
    }

    @Test
    void splitsOnlyAWordWiderThanTheLine() {
        assertThat(Wrap.lines("a ghostliness", 6)).containsExactly("a", "ghostl", "iness");
        assertThat(Wrap.lines("幽霊", 1)).containsExactly("幽", "霊");
    }

    @Test
    void hangsLaterLinesUnderTheFirst() {
        assertThat(Wrap.hanging("a - ", "a murky potion", 12)).containsExactly("a - a murky", "    potion");
    }

    @Test
    void countsColumnsAndNotCharacters() {
        assertThat(Wrap.columns("幽霊e\u0301\uD83D\uDC80")).isEqualTo(7);
        assertThat(Wrap.pad("幽霊", 6)).isEqualTo("幽霊  ");
        assertThat(Wrap.padLeft("幽霊", 6)).isEqualTo("  幽霊");
    }

    @Test
    void clipsWithoutSplittingAWideCharacter() {
        assertThat(Wrap.fit("幽霊幽霊幽霊", 8)).isEqualTo("幽霊... ");
        assertThat(Wrap.clip("Mira", 4)).isEqualTo("Mira");
        assertThat(Wrap.clip("Mira", 2)).isEqualTo("Mi");
    }
}
