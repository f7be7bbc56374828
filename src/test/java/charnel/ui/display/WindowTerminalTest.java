package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.KeyStroke;
import org.junit.jupiter.api.Test;

class WindowTerminalTest {
    @Test
    void aCharacterTypedWithAltGrOrOptionIsItself() {
        KeyStroke plain = new KeyStroke('@', false, false);
        assertThat(WindowTerminal.composed(new KeyStroke('@', true, true), false))
                .isEqualTo(plain);
        assertThat(WindowTerminal.composed(new KeyStroke('@', false, true), true))
                .isEqualTo(plain);
    }

    @Test
    void anAltKeyStaysOne() {
        assertThat(WindowTerminal.composed(new KeyStroke('.', false, true), false)
                        .isAltDown())
                .isTrue();
        assertThat(WindowTerminal.composed(new KeyStroke('q', true, true), false)
                        .isAltDown())
                .isTrue();
    }
}
