package charnel.cli;

import charnel.ui.App;
import picocli.CommandLine.Option;

/** The choice between the terminal and a desktop window. */
final class Screening {
    @Option(names = "--window", description = "Use a desktop window, not the terminal. The default on Windows.")
    boolean window;

    App app(Call call) {
        return new App(
                        call::hall,
                        call.home().saves().resolve("options.txt"),
                        window || System.getProperty("os.name", "").startsWith("Windows"))
                .whenOpen(() -> WarmUp.begin(call::catalogue));
    }
}
