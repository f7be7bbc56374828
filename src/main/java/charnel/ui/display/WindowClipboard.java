package charnel.ui.display;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.function.Consumer;

/** Pastes in the desktop window. Lanterna's own way would press each character as a key. */
final class WindowClipboard {
    private WindowClipboard() {}

    /** Ctrl-Shift-V or Shift-Insert. */
    static boolean asksForPaste(KeyStroke stroke) {
        return stroke.isShiftDown()
                && (stroke.getKeyType() == KeyType.Insert
                        || (stroke.isCtrlDown() && Character.valueOf('V').equals(stroke.getCharacter())));
    }

    static void paste(Consumer<KeyStroke> input) {
        try {
            Object text = Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
            text.toString().codePoints().limit(Paste.LONGEST).forEach(code -> {
                for (char half : Character.toChars(code)) {
                    input.accept(new Paste.Letter(half));
                }
            });
        } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
            // The clipboard is empty, busy or holds a picture, so there is nothing to paste.
        }
    }
}
