package charnel.cli.shell;

import charnel.grid.Size;
import charnel.protocol.UserError;
import charnel.ui.display.StreamTerminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.OptionalInt;

/**
 * The terminal that the game was started in. Lanterna's own would run {@code stty} five times, wait ten seconds for a
 * terminal that ignores its query, and restore the modes in a race with the last save.
 */
public final class LocalTerminal extends StreamTerminal {
    private final Stty stty;

    private LocalTerminal(Stty stty) {
        super(System.in, new FileOutputStream(FileDescriptor.out));
        this.stty = stty;
        Size size = stty.size();
        resize(size.width(), size.height());
    }

    /** Takes over the terminal, or throws {@link UserError} if there is none fit to play in. */
    public static LocalTerminal open() {
        if (!Shell.isInteractive()) {
            throw new UserError(
                    "Playing needs a terminal, but input or output is redirected. Run it in one, or use --window.");
        }
        if ("dumb".equals(System.getenv("TERM"))) {
            throw new UserError("This terminal (TERM=dumb) cannot move its cursor. Use another, or --window.");
        }
        try {
            LocalTerminal terminal = new LocalTerminal(Stty.seize());
            // This is slow, and the first frame need not wait for it.
            new Thread(() -> onResizeSignal(terminal::measure), "resizes").start();
            return terminal;
        } catch (IOException e) {
            throw new UserError("The terminal could not be set up: " + e.getMessage(), e);
        }
    }

    /** The terminal's width, for a command that only prints; nothing where it cannot be asked, as on Windows. */
    static OptionalInt columns() {
        try {
            int width = Stty.probe().width();
            return OptionalInt.of(width == 0 ? ASSUMED_COLUMNS : width);
        } catch (IOException e) {
            return OptionalInt.empty();
        }
    }

    /** Loads the classes that opening needs, whether or not there is a terminal. */
    public static void rehearse() {
        onResizeSignal(() -> {});
        columns();
    }

    /** By reflection, since the compiler warns of any use of {@code sun.misc}. */
    private static void onResizeSignal(Runnable task) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            Object listener = Proxy.newProxyInstance(
                    LocalTerminal.class.getClassLoader(), new Class<?>[] {handler}, (proxy, method, args) -> {
                        task.run();
                        return null;
                    });
            signal.getMethod("handle", signal, handler)
                    .invoke(null, signal.getConstructor(String.class).newInstance("WINCH"), listener);
        } catch (ReflectiveOperationException noSignals) {
            // Ctrl-L still finds the new size.
        }
    }

    @Override
    protected synchronized void measure() {
        try {
            Size size = Stty.probe();
            resize(size.width(), size.height());
        } catch (IOException gone) {
            // The next read or write fails too, and is the hang-up.
        }
    }

    @Override
    protected void suspend() throws IOException {
        exitPrivateMode();
        Stty.suspend();
        enterPrivateMode();
        measure();
    }

    /** The modes go first, since a write to a stalled terminal never returns. */
    @Override
    public void exitPrivateMode() throws IOException {
        stty.restore();
        super.exitPrivateMode();
    }
}
