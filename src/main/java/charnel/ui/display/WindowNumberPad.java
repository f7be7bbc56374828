package charnel.ui.display;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes the number pad's keys that Lanterna's window drops, or reads as plain digits though Shift is held. */
final class WindowNumberPad implements KeyEventDispatcher {
    private final Consumer<KeyStroke> strokes;

    /** The character of a key comes as a second event, which does not say where the key is. */
    private boolean taken;

    WindowNumberPad(Consumer<KeyStroke> strokes) {
        this.strokes = strokes;
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_PRESSED) {
            KeyStroke stroke = strokeOf(event);
            taken = stroke != null;
            if (stroke != null) {
                strokes.accept(stroke);
            }
        }
        return taken && event.getID() != KeyEvent.KEY_RELEASED;
    }

    private static @Nullable KeyStroke strokeOf(KeyEvent event) {
        int code = event.getKeyCode();
        if (code == KeyEvent.VK_BEGIN || code == KeyEvent.VK_CLEAR) {
            return new KeyStroke('5', event.isControlDown(), event.isAltDown());
        }
        boolean digit = code >= KeyEvent.VK_NUMPAD0 && code <= KeyEvent.VK_NUMPAD9;
        KeyType motion = digit && !event.isShiftDown() ? null : motionOf(code);
        return motion == null
                ? null
                : new KeyStroke(motion, event.isControlDown(), event.isAltDown(), event.isShiftDown());
    }

    private static @Nullable KeyType motionOf(int code) {
        return switch (code) {
            case KeyEvent.VK_KP_UP, KeyEvent.VK_NUMPAD8 -> KeyType.ArrowUp;
            case KeyEvent.VK_KP_DOWN, KeyEvent.VK_NUMPAD2 -> KeyType.ArrowDown;
            case KeyEvent.VK_KP_LEFT, KeyEvent.VK_NUMPAD4 -> KeyType.ArrowLeft;
            case KeyEvent.VK_KP_RIGHT, KeyEvent.VK_NUMPAD6 -> KeyType.ArrowRight;
            case KeyEvent.VK_NUMPAD7 -> KeyType.Home;
            case KeyEvent.VK_NUMPAD1 -> KeyType.End;
            case KeyEvent.VK_NUMPAD9 -> KeyType.PageUp;
            case KeyEvent.VK_NUMPAD3 -> KeyType.PageDown;
            default -> null;
        };
    }
}
