package charnel.ui.display;

import charnel.grid.Size;
import charnel.ui.cell.Canvas;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.Terminal;
import com.googlecode.lanterna.terminal.TerminalResizeListener;
import java.io.IOException;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The display on any Lanterna terminal that can be drawn on while another thread waits for its keys. It takes the
 * terminal over and closes it. Any failure to read or write is a hang-up.
 */
public class TerminalDisplay implements Display {
    /** In the queue, it stands for bytes that are still to be decoded. */
    private static final int TYPED = Integer.MIN_VALUE;

    private interface TerminalCall {
        void run() throws IOException;
    }

    /** The one queue through which keys, resizes and a hang-up reach the thread that draws. */
    private final BlockingDeque<Integer> inbox = new LinkedBlockingDeque<>();

    private final TerminalResizeListener resizes = (resized, size) -> addOnce(Key.RESIZE);
    private final Executor background;

    private final Terminal terminal;
    private final Painter painter;
    private final boolean showsUnicode;
    private volatile boolean closed;

    /** On a terminal that is trusted with nothing but ASCII. */
    public TerminalDisplay(Terminal terminal, Palette palette) {
        this(terminal, palette, false);
    }

    @SuppressWarnings("this-escape") // The thread starts last, and runs nothing of a subclass.
    public TerminalDisplay(Terminal terminal, Palette palette, boolean showsUnicode) {
        this(terminal, palette, showsUnicode, Executors.newSingleThreadExecutor(work -> daemon("background", work)));
        daemon("keys", () -> attempt(this::readKeys)).start();
    }

    /** With no thread of its own: the terminal is a {@link StreamTerminal}, and each arrival is told to {@link #typed}. */
    @SuppressWarnings("this-escape") // A resize or a failure only touches fields that are already set.
    protected TerminalDisplay(Terminal terminal, Palette palette, boolean showsUnicode, Executor background) {
        this.background = background;
        this.showsUnicode = showsUnicode;
        this.terminal = terminal;
        painter = terminal instanceof StreamTerminal stream && !stream.knowsFewSequences()
                ? new StreamPainter(stream, new AnsiEncoder(palette))
                : new CellPainter(terminal, palette);
        terminal.addResizeListener(resizes);
        attempt(terminal::enterPrivateMode);
    }

    private static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    private void readKeys() throws IOException {
        boolean open = true;
        while (open) {
            open = readKey();
        }
    }

    private void readTypedKeys() throws IOException {
        boolean open = true;
        while (open && terminal instanceof StreamTerminal stream && stream.hasInput()) {
            open = readKey();
        }
    }

    /** False at the end of input. */
    private boolean readKey() throws IOException {
        int key = KeyReader.read(terminal);
        if (key == Key.HANG_UP) {
            hangUp();
        } else if (key != Key.NONE) {
            inbox.add(key);
        }
        return key != Key.HANG_UP;
    }

    /** Says, from any thread, that the terminal has bytes for the drawing thread to decode. */
    public final void typed() {
        addOnce(TYPED);
    }

    /** Asks, from any thread, for a fresh frame. */
    public final void wake() {
        addOnce(Key.WAKE);
    }

    private void addOnce(int event) {
        if (!inbox.contains(event)) {
            inbox.add(event);
        }
    }

    private @Nullable Integer take(long waitMillis) throws InterruptedException {
        long deadline = millis() + waitMillis;
        while (true) {
            Integer key = waitMillis == FOREVER ? inbox.take() : inbox.poll(deadline - millis(), TimeUnit.MILLISECONDS);
            if (key == null || key != TYPED) {
                return key;
            }
            attempt(this::readTypedKeys);
        }
    }

    @Override
    public Size size() {
        try {
            TerminalSize size = terminal.getTerminalSize();
            return new Size(Math.max(1, size.getColumns()), Math.max(1, size.getRows()));
        } catch (IOException e) {
            hangUp();
            return new Size(1, 1);
        }
    }

    @Override
    public int next(long waitMillis) {
        try {
            Integer key = take(waitMillis);
            if (key != null && key == Key.REDRAW && terminal instanceof StreamTerminal stream) {
                stream.measure();
            }
            return key == null ? Key.NONE : key;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Key.HANG_UP;
        }
    }

    @Override
    public void show(Canvas frame) {
        if (!closed) {
            attempt(() -> painter.paint(frame));
        }
    }

    @Override
    public void forget() {
        painter.forget();
    }

    @Override
    public void reportMouse() {
        if (terminal instanceof StreamTerminal stream) {
            attempt(stream::reportMouse);
        }
    }

    @Override
    public void suspend() {
        if (terminal instanceof StreamTerminal stream) {
            attempt(stream::suspend);
            forget();
        }
    }

    @Override
    public void hangUp() {
        inbox.addFirst(Key.HANG_UP);
    }

    @Override
    public void inBackground(Runnable work) {
        background.execute(() -> {
            work.run();
            inbox.add(Key.WAKE);
        });
    }

    @Override
    public boolean showsUnicode() {
        return showsUnicode;
    }

    /** A stream always reports its end. */
    @Override
    public boolean canVanish() {
        return !(terminal instanceof StreamTerminal);
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            terminal.removeResizeListener(resizes);
            attempt(terminal::exitPrivateMode);
            attempt(terminal::close);
        }
    }

    private void attempt(TerminalCall call) {
        try {
            call.run();
        } catch (IOException e) {
            hangUp();
        }
    }

    private record StreamPainter(StreamTerminal terminal, AnsiEncoder encoder) implements Painter {
        @Override
        public void paint(Canvas frame) throws IOException {
            terminal.send(encoder.encode(frame));
        }

        @Override
        public void forget() {
            encoder.forget();
        }
    }
}
