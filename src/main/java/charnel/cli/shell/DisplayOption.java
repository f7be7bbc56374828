package charnel.cli.shell;

import charnel.ui.App;
import charnel.ui.display.ColourDepth;
import charnel.ui.display.Display;
import charnel.ui.display.Palette;
import charnel.ui.display.StreamTerminal;
import charnel.ui.display.TerminalDisplay;
import charnel.ui.display.UnicodeSupport;
import charnel.ui.display.WindowTerminal;
import charnel.ui.options.Options;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The choice between the terminal and a desktop window. */
public final class DisplayOption {
    @Option(names = "--window", description = "Use a desktop window, not the terminal.")
    public boolean window;

    /** The interface of this process. A signal that ends the process first saves its game. */
    public App app(CommandContext context) {
        App app = new App(context::starter, context.home().saves().resolve("options.txt"), this::open);
        Runtime.getRuntime().addShutdownHook(new Thread(app::stop, "last save"));
        return app.whenOpen(() -> WarmUp.begin(context::catalogue));
    }

    private Display open(Options options) {
        ColourDepth depth = ColourDepth.of(System.getenv());
        if (!window && !Shell.isWindows()) {
            return new TerminalDisplay(
                    LocalTerminal.open(), options.palette(depth), UnicodeSupport.of(System.getenv()));
        }
        Palette palette = options.palette(depth == ColourDepth.NONE ? depth : ColourDepth.FULL);
        Optional<StreamTerminal> console = window || !Shell.isInteractive() ? Optional.empty() : WindowsConsole.open();
        return new TerminalDisplay(
                console.isPresent() ? console.get() : WindowTerminal.open(), palette, console.isEmpty());
    }
}
