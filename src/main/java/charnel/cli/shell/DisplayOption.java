package charnel.cli.shell;

import charnel.ui.App;
import picocli.CommandLine.Option;

/** The choice between the terminal and a desktop window. */
public final class DisplayOption {
    @Option(names = "--window", description = "Use a desktop window, not the terminal. The default on Windows.")
    public boolean window;

    public App app(CommandContext context) {
        return new App(
                        context::starter,
                        context.home().saves().resolve("options.txt"),
                        window || System.getProperty("os.name", "").startsWith("Windows"))
                .whenOpen(() -> WarmUp.begin(context::catalogue));
    }
}
