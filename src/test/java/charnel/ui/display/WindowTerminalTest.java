package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThatCode;

import charnel.protocol.UserError;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.awt.Component;
import java.awt.Font;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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

    /** The events of one press, as X11 gives them, and the keys that the pad makes of them; none if it leaves them. */
    private static List<KeyStroke> onThePad(int code, char typed, int modifiers) {
        List<KeyStroke> strokes = new ArrayList<>();
        WindowNumberPad pad = new WindowNumberPad(strokes::add);
        Component source = new Component() {};
        boolean taken = pad.dispatchKeyEvent(new KeyEvent(source, KeyEvent.KEY_PRESSED, 0, modifiers, code, typed));
        if (typed != KeyEvent.CHAR_UNDEFINED) {
            assertThat(pad.dispatchKeyEvent(
                            new KeyEvent(source, KeyEvent.KEY_TYPED, 0, modifiers, KeyEvent.VK_UNDEFINED, typed)))
                    .isEqualTo(taken);
        }
        assertThat(taken).isEqualTo(!strokes.isEmpty());
        return strokes;
    }

    @Test
    void theNumberPadMovesWithNumLockOffAndRunsWithShift() {
        int shift = InputEvent.SHIFT_DOWN_MASK;
        assertThat(onThePad(KeyEvent.VK_KP_UP, KeyEvent.CHAR_UNDEFINED, 0))
                .containsExactly(new KeyStroke(KeyType.ArrowUp));
        assertThat(onThePad(KeyEvent.VK_BEGIN, KeyEvent.CHAR_UNDEFINED, 0))
                .containsExactly(new KeyStroke('5', false, false));
        assertThat(onThePad(KeyEvent.VK_KP_LEFT, KeyEvent.CHAR_UNDEFINED, shift))
                .containsExactly(new KeyStroke(KeyType.ArrowLeft, false, false, true));
        assertThat(onThePad(KeyEvent.VK_NUMPAD3, '3', shift))
                .containsExactly(new KeyStroke(KeyType.PageDown, false, false, true));
    }

    @Test
    void digitsStayDigitsEvenWhereTheyAreTypedWithShift() {
        assertThat(onThePad(KeyEvent.VK_NUMPAD3, '3', 0)).isEmpty();
        assertThat(onThePad(KeyEvent.VK_3, '3', InputEvent.SHIFT_DOWN_MASK)).isEmpty();
    }

    @Test
    void anyMonospacedFontWillDo() {
        assumeThatCode(() -> new Font(Font.MONOSPACED, Font.PLAIN, 1).canDisplay('@'))
                .as("this machine has fonts")
                .doesNotThrowAnyException();
        assertThat(WindowFonts.firstMonospaced(Stream.of("No Such Font", Font.MONOSPACED))
                        .getFontWidth())
                .isPositive();
        assertThatThrownBy(() -> WindowFonts.firstMonospaced(Stream.empty()))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("monospaced font");
    }
}
