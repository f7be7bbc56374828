package charnel.cli;

import charnel.cli.shell.BackgroundTask;
import charnel.cli.shell.CommandContext;
import charnel.cli.shell.ExitCode;
import charnel.cli.shell.Shell;
import charnel.content.Catalogue;
import charnel.store.ContentReader;
import java.util.List;
import java.util.function.Supplier;

/** Runs one command. It exits with 0 for success, 1 for a problem with files or a name that matches nothing, and 2 for a wrong call. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    static int run(String[] args) {
        // The content is read while the arguments are, and while the terminal is set up.
        Supplier<Catalogue> bundled = new BackgroundTask<>("content", ContentReader::bundled);
        return run(TypedArguments.of(args), Shell.real(), bundled);
    }

    static int run(List<String> args, Shell shell, Supplier<Catalogue> bundled) {
        CommandContext context = new CommandContext(shell, bundled);
        return ExitCode.of(shell, () -> {
            try {
                // With nothing to parse, setting up picocli would only delay the title.
                Runnable command = args.isEmpty() ? new CharnelCommand(context) : Parser.parse(args, context);
                command.run();
            } finally {
                context.tellNotices();
            }
        });
    }
}
