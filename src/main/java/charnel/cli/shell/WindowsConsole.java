package charnel.cli.shell;

import charnel.ui.display.StreamTerminal;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jline.nativ.Kernel32;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.terminal.impl.jni.win.WindowsAnsiWriter;
import org.jline.utils.WriterOutputStream;

/** The Windows console that the game was started in. JLine is slower to start than {@code stty}, so only Windows has it. */
final class WindowsConsole extends StreamTerminal {
    /** The console's output mode with wrapping off, so that the last cell can be written. */
    private static final int NO_WRAPPING = 1;

    private final Terminal console;
    private final boolean translated;

    WindowsConsole(Terminal console, OutputStream output, boolean translated) {
        super(console.input(), output);
        this.console = console;
        this.translated = translated;
        console.enterRawMode();
        // Ctrl-C and Ctrl-Z are keys.
        Attributes modes = console.getAttributes();
        modes.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        console.setAttributes(modes);
        console.handle(Terminal.Signal.WINCH, signal -> measure());
        measure();
    }

    /** Takes over the console, if there is one that JLine can drive. */
    static Optional<StreamTerminal> open() {
        try {
            Terminal console = TerminalBuilder.builder()
                    // Or JLine would follow a TERM that Git's shell has set, and look for infocmp.
                    .type("windows-vtp")
                    .signalHandler(Terminal.SignalHandler.SIG_IGN)
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .provider(TerminalBuilder.PROP_PROVIDER_JNI)
                    .dumb(false)
                    .encoding(StandardCharsets.UTF_8)
                    .nativeSignals(false)
                    .graphemeCluster(false)
                    .build();
            boolean translated = !obeysEscapes(console);
            return Optional.of(
                    new WindowsConsole(console, translated ? translating(console) : console.output(), translated));
        } catch (IOException | IllegalStateException | LinkageError noConsole) {
            return Optional.empty();
        }
    }

    /** A console from before Windows 10 refuses them. Wine's accepts them, and then prints them, which moves the cursor. */
    private static boolean obeysEscapes(Terminal console) {
        int[] mode = new int[1];
        Kernel32.GetConsoleMode(Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE), mode);
        console.writer().append("\r\033[m").flush();
        return (mode[0] & AbstractWindowsTerminal.ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
                && console.getCursorPosition(unused -> {}).getX() == 0;
    }

    /** Has JLine turn each escape sequence into a call on the console. */
    private static OutputStream translating(Terminal console) throws IOException {
        Kernel32.SetConsoleMode(Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE), NO_WRAPPING);
        Writer translator = new WindowsAnsiWriter(new BufferedWriter(console.writer()));
        return new BufferedOutputStream(new WriterOutputStream(translator, StandardCharsets.UTF_8));
    }

    @Override
    protected boolean knowsFewSequences() {
        return translated;
    }

    /** A console is asked by its mode, and JLine writes the reports. */
    @Override
    protected void reportMouse() {
        console.trackMouse(Terminal.MouseTracking.Normal);
    }

    /** Lanterna's own adds a NUL to some characters. */
    @Override
    protected byte[] translateCharacter(char glyph) {
        return String.valueOf(glyph).getBytes(StandardCharsets.UTF_8);
    }

    @Override
    protected void measure() {
        var size = console.getSize();
        resize(size.getColumns(), size.getRows());
    }

    @Override
    public void exitPrivateMode() throws IOException {
        if (translated) {
            // JLine's clearing of the screen misses the last row.
            writeToTerminal(
                    ("\033[m\033[" + console.getSize().getRows() + ";1H\033[2K").getBytes(StandardCharsets.UTF_8));
        }
        super.exitPrivateMode();
    }

    @Override
    public void close() throws IOException {
        console.close();
    }
}
