package charnel.ui.display;

import charnel.protocol.UserError;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.terminal.Terminal;
import com.googlecode.lanterna.terminal.swing.SwingTerminalFrame;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorColorConfiguration;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorDeviceConfiguration;
import java.awt.AWTError;
import java.awt.HeadlessException;
import java.awt.KeyboardFocusManager;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;

/** Lanterna's desktop window. Only it and its parts name AWT, so a game in a terminal never loads it. */
public final class WindowTerminal {
    private static final TerminalSize FIRST_SIZE = new TerminalSize(100, 30);

    private WindowTerminal() {}

    /** Opens the window, or throws {@link UserError} if there is no desktop. */
    public static Terminal open() {
        try {
            return appear();
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new UserError(
                    "No window could be opened: there is no desktop, or this Java has no graphics. Play in a terminal instead.",
                    e);
        }
    }

    private static Terminal appear() {
        var device = new TerminalEmulatorDeviceConfiguration(
                        0, 500, TerminalEmulatorDeviceConfiguration.CursorStyle.UNDER_BAR, TextColor.ANSI.WHITE, false)
                .withClipboardAvailable(false);
        SwingTerminalFrame window =
                new SwingTerminalFrame(
                        "Charnel",
                        FIRST_SIZE,
                        device,
                        WindowFonts.choose(),
                        TerminalEmulatorColorConfiguration.getDefault()) {
                    @Override
                    public KeyStroke readInput() {
                        KeyStroke stroke = super.readInput();
                        if (WindowClipboard.asksForPaste(stroke)) {
                            WindowClipboard.paste(this::addInput);
                            return new KeyStroke(KeyType.Unknown);
                        }
                        return composed(
                                stroke, System.getProperty("os.name", "").startsWith("Mac"));
                    }
                };

        window.setDefaultCloseOperation(SwingTerminalFrame.DO_NOTHING_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                window.addInput(new KeyStroke(KeyType.EOF));
            }
        });
        KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .addKeyEventDispatcher(new WindowNumberPad(window::addInput));
        WindowPointer.attach(window);
        window.setVisible(true);
        return window;
    }

    /** A character typed with AltGr, which Windows reports as Ctrl and Alt, or with a Mac's Option, is no Alt key. */
    static KeyStroke composed(KeyStroke stroke, boolean mac) {
        if (stroke.getKeyType() != KeyType.Character || !stroke.isAltDown() || !(mac || stroke.isCtrlDown())) {
            return stroke;
        }
        // Lanterna also reports the letter that is printed on the key.
        char typed = stroke.getCharacter();
        return typed < 0x80 && Character.isLetter(typed) ? stroke : new KeyStroke(typed, false, false);
    }
}
