package charnel.ui.display;

import charnel.grid.Size;
import charnel.protocol.UserError;
import charnel.ui.cell.Canvas;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;

/** The terminal that the game was started in. Any failure to read or write it is a hang-up. */
public final class TerminalDisplay implements Display {
    /** The alternate screen, with wrapping off so that the last cell can be written. */
    private static final String ENTER = "\033[?1049h\033[?7l";

    private static final String LEAVE = "\033[0m\033[2J\033[H\033[?7h\033[?1049l";

    private final InputQueue inbox = new InputQueue();
    private final Tty tty;
    private final Stty stty;
    private final AnsiEncoder encoder;
    private volatile boolean closed;

    private TerminalDisplay(Tty tty, Stty stty, Palette palette) {
        this.tty = tty;
        this.stty = stty;
        encoder = new AnsiEncoder(palette);
    }

    /** Takes over the terminal, or throws {@link UserError} if there is none fit to play in. */
    @SuppressWarnings("SystemConsoleNull") // Where a console is never null, stty finds out instead.
    public static TerminalDisplay open(Palette palette) {
        if (System.console() == null) {
            throw new UserError(
                    "Playing needs a terminal, but input or output is redirected. Run it in one, or use --window.");
        }
        if ("dumb".equals(System.getenv("TERM"))) {
            throw new UserError("This terminal (TERM=dumb) cannot move its cursor. Use another, or --window.");
        }
        try {
            TerminalDisplay display = new TerminalDisplay(new Tty(), Stty.seize(), palette);
            display.send(ENTER);
            startDaemon("keys", display::readKeys);
            startDaemon("resizes", display::watchSize);
            return display;
        } catch (IOException e) {
            throw new UserError("The terminal could not be set up: " + e.getMessage(), e);
        }
    }

    /** The terminal's width, for a command that only prints; nothing where it cannot be asked, as on Windows. */
    public static OptionalInt columns() {
        try {
            return OptionalInt.of(Stty.probe().width());
        } catch (IOException e) {
            return OptionalInt.empty();
        }
    }

    /** Loads the classes that opening needs, whether or not there is a terminal. */
    public static void rehearse() {
        try {
            new Tty().onResize(() -> {});
            Stty.seize().restore();
        } catch (IOException noTerminal) {
            // They are loaded by now.
        }
    }

    private static void startDaemon(String name, Runnable job) {
        Thread thread = new Thread(job, name);
        thread.setDaemon(true);
        thread.start();
    }

    private void readKeys() {
        KeyDecoder decoder = new KeyDecoder(System.in);
        try {
            for (int key = decoder.next(); key != Key.HANG_UP; key = decoder.next()) {
                inbox.add(key);
            }
            hangUp();
        } catch (IOException e) {
            hangUp();
        }
    }

    private void watchSize() {
        try {
            tty.onResize(() -> inbox.add(Key.RESIZE));
        } catch (IOException e) {
            hangUp();
        }
    }

    @Override
    public Size size() {
        return stty.size();
    }

    @Override
    public int next(long waitMillis) {
        int key = inbox.next(waitMillis);
        if (key == Key.RESIZE || key == Key.REDRAW) {
            try {
                stty.measure();
            } catch (IOException e) {
                return Key.HANG_UP;
            }
        }
        return key;
    }

    @Override
    public void show(Canvas frame) {
        if (!closed) {
            send(encoder.encode(frame));
        }
    }

    @Override
    public void forget() {
        encoder.forget();
    }

    @Override
    public void suspend() {
        send(LEAVE);
        try {
            stty.suspend();
        } catch (IOException e) {
            hangUp();
        }
        send(ENTER);
        forget();
    }

    @Override
    public void hangUp() {
        inbox.hangUp();
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            stty.restore();
        } catch (IOException e) {
            // The terminal is gone, and its modes with it.
            return;
        }
        send(LEAVE);
    }

    private void send(String sequence) {
        send(sequence.getBytes(StandardCharsets.UTF_8));
    }

    private void send(byte[] bytes) {
        try {
            tty.send(bytes);
        } catch (IOException e) {
            hangUp();
        }
    }
}
