package charnel.ui.display;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.terminal.TerminalResizeListener;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A terminal at the far end of two streams. It is told its size, since asking costs seconds where no answer comes. */
public class StreamTerminal extends ANSITerminal {
    protected static final int ASSUMED_COLUMNS = 80;

    /** The alternate screen, with wrapping off so that the last cell can be written, and pastes in brackets. */
    private static final String ENTER = "\033[?1049h\033[?7l\033[?2004h";

    /** Presses and the wheel, in the SGR form, and no motion. */
    private static final String MOUSE = "\033[?1000h\033[?1006h";

    private static final String LEAVE = "\033[?1000l\033[?1006l\033[?2004l\033[0m\033[2J\033[H\033[?7h\033[?1049l";
    private static final TerminalSize ASSUMED = new TerminalSize(ASSUMED_COLUMNS, 24);
    private static final TerminalSize LARGEST = new TerminalSize(1000, 1000);

    private final KeyDecoder keys;
    private final List<TerminalResizeListener> listeners = new CopyOnWriteArrayList<>();
    private volatile TerminalSize size = ASSUMED;
    private volatile boolean mouse;
    private @Nullable KeyStroke ahead;

    public StreamTerminal(InputStream input, OutputStream output) {
        super(input, output, StandardCharsets.UTF_8);
        keys = new KeyDecoder(input);
    }

    /** Listeners hear even of an unchanged size: a terminal that shrank and grew again has lost its cells. */
    public final void resize(int columns, int rows) {
        // A serial line, or a pseudo-terminal that nobody has sized, reports 0 by 0.
        size = columns <= 0 || rows <= 0 ? ASSUMED : new TerminalSize(columns, rows).min(LARGEST);
        listeners.forEach(listener -> listener.onResized(this, size));
    }

    /** Whether it can do no more than place the cursor and set colours, and so is painted cell by cell. */
    protected boolean knowsFewSequences() {
        return false;
    }

    /** Finds the size again, where there is a way to. */
    protected void measure() {}

    /** Returns when the player is back from the shell, where there is one. */
    protected void suspend() throws IOException {}

    /** It holds until the end, but for the time spent in the shell. */
    protected void reportMouse() throws IOException {
        mouse = true;
        send(MOUSE.getBytes(StandardCharsets.UTF_8));
    }

    /** For a terminal that outlives its display: the next may not want the mouse. */
    @Override
    public void close() throws IOException {
        mouse = false;
        super.close();
    }

    /** In one write, so that no frame is seen half drawn. */
    final void send(byte[] bytes) throws IOException {
        writeToTerminal(bytes);
        flush();
    }

    @Override
    public void enterPrivateMode() throws IOException {
        send((mouse ? ENTER + MOUSE : ENTER).getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void exitPrivateMode() throws IOException {
        send(LEAVE.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public KeyStroke readInput() throws IOException {
        return Objects.requireNonNull(next(true));
    }

    @Override
    public @Nullable KeyStroke pollInput() throws IOException {
        return next(false);
    }

    /** Whether a stroke can be read without waiting. */
    final boolean hasInput() throws IOException {
        ahead = next(false);
        return ahead != null;
    }

    private @Nullable KeyStroke next(boolean blocking) throws IOException {
        KeyStroke stroke = ahead;
        ahead = null;
        return stroke != null ? stroke : keys.next(blocking);
    }

    @Override
    protected TerminalSize findTerminalSize() {
        return size;
    }

    @Override
    public void addResizeListener(TerminalResizeListener listener) {
        listeners.add(listener);
    }

    @Override
    public void removeResizeListener(TerminalResizeListener listener) {
        listeners.remove(listener);
    }
}
