package charnel.ui.display;

import charnel.grid.Size;
import charnel.ui.cell.Canvas;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.Terminal;
import java.io.IOException;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;

/**
 * The display on any Lanterna terminal that can be drawn on while another thread waits for its keys. It takes the
 * terminal over and closes it. Any failure to read or write is a hang-up.
 */
public class TerminalDisplay implements Display {
    private interface TerminalCall {
        void run() throws IOException;
    }

    /** The one queue through which keys, resizes and a hang-up reach the thread that draws. */
    private final BlockingDeque<Integer> inbox = new LinkedBlockingDeque<>();

    private final ExecutorService background = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "background");
        thread.setDaemon(true);
        return thread;
    });

    private final Terminal terminal;
    private final Painter painter;
    private final boolean showsUnicode;
    private volatile boolean closed;

    /** On a terminal that is trusted with nothing but ASCII. */
    public TerminalDisplay(Terminal terminal, Palette palette) {
        this(terminal, palette, false);
    }

    public TerminalDisplay(Terminal terminal, Palette palette, boolean showsUnicode) {
        this.showsUnicode = showsUnicode;
        this.terminal = terminal;
        painter = terminal instanceof StreamTerminal stream && !stream.knowsFewSequences()
                ? new StreamPainter(stream, new AnsiEncoder(palette))
                : new CellPainter(terminal, palette);
        terminal.addResizeListener((resized, size) -> inbox.add(Key.RESIZE));
        attempt(terminal::enterPrivateMode);
        Thread reader = new Thread(() -> attempt(this::readKeys), "keys");
        reader.setDaemon(true);
        reader.start();
    }

    private void readKeys() throws IOException {
        for (int key = KeyReader.read(terminal); key != Key.HANG_UP; key = KeyReader.read(terminal)) {
            if (key != Key.NONE) {
                inbox.add(key);
            }
        }
        hangUp();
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
            Integer key = waitMillis == FOREVER ? inbox.take() : inbox.poll(waitMillis, TimeUnit.MILLISECONDS);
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
