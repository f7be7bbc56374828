package charnel.cli.shell;

import charnel.ui.display.StreamTerminal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The Windows console that the game was started in. JLine is slower to start than {@code stty}, so only Windows has it. */
final class WindowsConsole extends StreamTerminal {
    private final Terminal console;

    WindowsConsole(Terminal console) {
        super(console.input(), console.output());
        this.console = console;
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
            return Optional.of(new WindowsConsole(TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .provider(TerminalBuilder.PROP_PROVIDER_JNI)
                    .dumb(false)
                    .encoding(StandardCharsets.UTF_8)
                    .nativeSignals(false)
                    .graphemeCluster(false)
                    .build()));
        } catch (IOException | IllegalStateException | LinkageError noConsole) {
            return Optional.empty();
        }
    }

    @Override
    protected void measure() {
        var size = console.getSize();
        resize(size.getColumns(), size.getRows());
    }

    @Override
    public void close() throws IOException {
        console.close();
    }
}
