package charnel.ui.display;

import com.googlecode.lanterna.input.InputProvider;
import com.googlecode.lanterna.input.KeyStroke;
import java.io.IOException;

/** Turns a terminal's strokes into the {@link Key} codes that screens take. */
final class KeyReader {
    private KeyReader() {}

    /** Waits for a stroke. One that means nothing to the screens, such as an Alt key or the mouse, is {@link Key#NONE}. */
    static int read(InputProvider terminal) throws IOException {
        int key = keyOf(terminal.readInput());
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
}
