package charnel.ui.display;

import charnel.grid.Size;
import charnel.protocol.UserError;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.terminal.swing.SwingTerminalFontConfiguration;
import com.googlecode.lanterna.terminal.swing.SwingTerminalFrame;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorColorConfiguration;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorDeviceConfiguration;
import java.awt.AWTError;
import java.awt.HeadlessException;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** Lanterna's desktop window. No other class names AWT, so a game in a terminal never loads it. */
public final class WindowDisplay implements Display {
    private static final TerminalSize FIRST_SIZE = new TerminalSize(100, 30);
    private static final int FONT_POINTS = 16;
    private static final TextColor BACKGROUND = new TextColor.Indexed(Palette.BACKGROUND);

    private final InputQueue inbox = new InputQueue();
    private final SwingTerminalFrame window;
    private final Palette palette;
    private @Nullable Canvas shown;

    private WindowDisplay(Palette palette) {
        this.palette = palette;
        var device = new TerminalEmulatorDeviceConfiguration(
                0, 500, TerminalEmulatorDeviceConfiguration.CursorStyle.UNDER_BAR, TextColor.ANSI.WHITE, false);
        window = new SwingTerminalFrame(
                "Charnel",
                FIRST_SIZE,
                device,
                SwingTerminalFontConfiguration.getDefaultOfSize(FONT_POINTS),
                TerminalEmulatorColorConfiguration.getDefault());
    }

    /** Opens the window, or throws {@link UserError} if there is no desktop. */
    public static Display open(Palette palette) {
        try {
            WindowDisplay display = new WindowDisplay(palette);
            display.appear();
            return display;
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new UserError(
                    "No window could be opened: there is no desktop, or this Java has no graphics. Play in a terminal instead.",
                    e);
        }
    }

    private void appear() {
        window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                hangUp();
            }
        });
        window.addResizeListener((terminal, size) -> inbox.add(Key.RESIZE));
        window.setVisible(true);
        window.enterPrivateMode();
        Thread reader = new Thread(this::readKeys, "keys");
        reader.setDaemon(true);
        reader.start();
    }

    private void readKeys() {
        for (int key = keyOf(window.readInput()); key != Key.HANG_UP; key = keyOf(window.readInput())) {
            inbox.add(key);
        }
        hangUp();
    }

    static int keyOf(KeyStroke stroke) {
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
        // Windows reports AltGr as Ctrl and Alt together.
        boolean control = stroke.isCtrlDown() && !stroke.isAltDown() && typed < 0x80 && Character.isLetter(typed);
        return control ? Key.control(typed) : typed;
    }

    @Override
    public Size size() {
        TerminalSize size = window.getTerminalSize();
        return new Size(Math.max(1, size.getColumns()), Math.max(1, size.getRows()));
    }

    @Override
    public int next(long waitMillis) {
        return inbox.next(waitMillis);
    }

    @Override
    public void show(Canvas frame) {
        Canvas before = shown;
        boolean whole = before == null || before.width() != frame.width() || before.height() != frame.height();
        if (before == null || whole) {
            before = new Canvas(frame.width(), frame.height());
        }
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                if ((whole || !frame.sameCell(before, x, y)) && frame.glyph(x, y) != Canvas.COVERED) {
                    print(frame, x, y);
                }
            }
        }
        before.copyFrom(frame);
        shown = before;
        window.setCursorPosition(frame.cursorX(), frame.cursorY());
        window.flush();
    }

    private void print(Canvas frame, int x, int y) {
        Ink ink = frame.ink(x, y);
        Ink plain = ink.mode() == Ink.Mode.DIM ? Ink.TEXT.dimmed() : Ink.TEXT;
        TextColor colour = new TextColor.Indexed(palette.indexed(palette.depth() == ColourDepth.NONE ? plain : ink));
        boolean reversed = ink.mode() == Ink.Mode.REVERSED;
        window.setForegroundColor(reversed ? BACKGROUND : colour);
        window.setBackgroundColor(reversed ? colour : BACKGROUND);
        window.setCursorPosition(x, y);
        window.putCharacter(Character.isBmpCodePoint(frame.glyph(x, y)) ? (char) frame.glyph(x, y) : '?');
    }

    @Override
    public void forget() {
        shown = null;
    }

    @Override
    public boolean canVanish() {
        return true;
    }

    /** A window has no shell to go back to. */
    @Override
    public void suspend() {}

    @Override
    public void hangUp() {
        inbox.hangUp();
    }

    @Override
    public void close() {
        window.dispose();
    }
}
