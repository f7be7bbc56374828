package charnel.ui.display;

import charnel.store.disk.Home;
import com.googlecode.lanterna.input.InputProvider;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import java.io.IOException;

/** Turns a terminal's strokes into the {@link Key} codes that screens take. */
final class KeyReader {
    private KeyReader() {}

    /** Waits for a stroke. One that means nothing to the screens, such as an Alt key, is {@link Key#NONE}. */
    static int read(InputProvider terminal) throws IOException {
        KeyStroke stroke = terminal.readInput();
        int key = whole(keyOf(stroke), terminal);
        if (stroke instanceof Paste.Letter && key != Key.HANG_UP) {
            return Key.isPrintable(key) ? Key.pasted(key) : Key.NONE;
        }
        return key;
    }

    private static int whole(int first, InputProvider terminal) throws IOException {
        int key = first;
        // A character beyond the first 65,536 comes as two strokes.
        while (key >= Character.MIN_HIGH_SURROGATE && key <= Character.MAX_HIGH_SURROGATE) {
            int high = key;
            key = keyOf(terminal.readInput());
            if (isLowSurrogate(key)) {
                return Character.toCodePoint((char) high, (char) key);
            }
        }
        return isLowSurrogate(key) ? Key.NONE : key;
    }

    private static boolean isLowSurrogate(int key) {
        return key >= Character.MIN_LOW_SURROGATE && key <= Character.MAX_LOW_SURROGATE;
    }

    private static int keyOf(KeyStroke stroke) {
        if (stroke.isAltDown()) {
            return Key.NONE;
        }
        int key = switch (stroke.getKeyType()) {
            case Character -> characterOf(stroke);
            case Enter -> Key.ENTER;
            case Escape -> Key.ESCAPE;
            case Tab -> Key.TAB;
            case ReverseTab -> Key.SHIFT_TAB;
            case F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12 -> functionOf(stroke);
            case MouseEvent -> mouseOf((MouseAction) stroke);
            case Backspace -> Key.BACKSPACE;
            case ArrowUp -> Key.UP;
            case ArrowDown -> Key.DOWN;
            case ArrowLeft -> Key.LEFT;
            case ArrowRight -> Key.RIGHT;
            case Home -> Key.HOME;
            case End -> Key.END;
            case PageUp -> Key.PAGE_UP;
            case PageDown -> Key.PAGE_DOWN;
            case EOF -> Key.HANG_UP;
            default -> Key.NONE;
        };
        return stroke.isShiftDown() && key <= Key.UP && key >= Key.PAGE_DOWN ? Key.shifted(key) : key;
    }

    private static int characterOf(KeyStroke stroke) {
        char typed = stroke.getCharacter();
        boolean hasControlCode = typed == ' ' || (typed >= '@' && typed <= 'z');
        return stroke.isCtrlDown() && hasControlCode ? typed & 0x1F : typed;
    }

    private static int functionOf(KeyStroke stroke) {
        return stroke.isCtrlDown() || stroke.isShiftDown()
                ? Key.NONE
                : Key.function(Integer.parseInt(stroke.getKeyType().name().substring(1)));
    }

    private static int mouseOf(MouseAction mouse) {
        boolean left = mouse.getButton() == MousePattern.LEFT;
        return switch (mouse.getActionType()) {
            case SCROLL_UP -> Key.WHEEL_UP;
            case SCROLL_DOWN -> Key.WHEEL_DOWN;
            case CLICK_DOWN ->
                left || mouse.getButton() == MousePattern.RIGHT
                        ? new Click(
                                        left,
                                        mouse.getPosition().getColumn(),
                                        mouse.getPosition().getRow())
                                .key()
                        : Key.NONE;
            default -> Key.NONE;
        };
    }
}
