package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import org.junit.jupiter.api.Test;

class WindowDisplayTest {
    @Test
    void aWindowsKeysAreATerminals() {
        assertThat(WindowDisplay.keyOf(new KeyStroke('o', true, false))).isEqualTo(Key.control('O'));
        assertThat(WindowDisplay.keyOf(new KeyStroke(KeyType.ArrowLeft, false, false, true)))
                .isEqualTo(Key.shifted(Key.LEFT));
        assertThat(WindowDisplay.keyOf(new KeyStroke(KeyType.Tab))).isEqualTo(Key.TAB);
        assertThat(WindowDisplay.keyOf(new KeyStroke(KeyType.EOF))).isEqualTo(Key.HANG_UP);
    }

    @Test
    void aCharacterTypedWithAltGrIsItself() {
        assertThat(WindowDisplay.keyOf(new KeyStroke('q', true, true))).isEqualTo('q');
    }
}
