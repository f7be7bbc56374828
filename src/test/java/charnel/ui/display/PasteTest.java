package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.KeyStroke;
import org.junit.jupiter.api.Test;

class PasteTest {
    private static final KeyStroke LETTER = new KeyStroke('q', false, false);

    private static Paste opened() {
        Paste paste = new Paste();
        paste.filter(new Paste.Bracket(true), 60_000);
        return paste;
    }

    @Test
    void aPasteOutlastsLagHoweverOftenItComes() {
        Paste paste = opened();
        for (int burst = 0; burst < 10; burst++) {
            assertThat(paste.filter(LETTER, 1500)).isInstanceOf(Paste.Letter.class);
            assertThat(paste.filter(LETTER, 0)).isInstanceOf(Paste.Letter.class);
        }
    }

    @Test
    void oneThatNeverEndsGivesWayToAPauseOrToTyping() {
        assertThat(opened().filter(LETTER, 2000)).isSameAs(LETTER);
        Paste paste = opened();
        for (int press = 0; press < 19; press++) {
            assertThat(paste.filter(LETTER, 100)).isInstanceOf(Paste.Letter.class);
        }
        assertThat(paste.filter(LETTER, 100)).isSameAs(LETTER);
    }
}
