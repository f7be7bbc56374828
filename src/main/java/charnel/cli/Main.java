package charnel.cli;

import charnel.cli.shell.BackgroundTask;
import charnel.cli.shell.ChildFailure;
import charnel.cli.shell.CommandContext;
import charnel.cli.shell.Output;
import charnel.cli.shell.Shell;
import charnel.cli.shell.UsageError;
import charnel.content.Catalogue;
import charnel.protocol.UserError;
import charnel.store.ContentReader;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Runs one command. It exits with 0 for success, 1 for a problem with files or a name that matches nothing, and 2 for a wrong call. */
public final class Main {
    private static final int TROUBLE = 1;
    private static final int WRONG_CALL = 2;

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
        try {
            try {
                // With nothing to parse, setting up picocli would only delay the title.
                Runnable command = args.isEmpty() ? new CharnelCommand(context) : Parser.parse(args, context);
                command.run();
            } finally {
                context.tellNotices();
            }
            return 0;
        } catch (UsageError wrong) {
            shell.complain(String.valueOf(wrong.getMessage()));
            return WRONG_CALL;
        } catch (ChildFailure failure) {
            return failure.code();
        } catch (Output.Lost lost) {
            if (lost.isClosedPipe()) {
                return 0;
            }
            shell.complain("The output could not be written: " + lost.getMessage() + ".");
        } catch (UserError error) {
            shell.complain(String.valueOf(error.getMessage()));
        } catch (RuntimeException | VirtualMachineError | LinkageError fault) {
            shell.complain("A fault in the game stopped it: " + fault
                    + Arrays.stream(fault.getStackTrace())
                            .filter(frame -> frame.getClassName().startsWith("charnel."))
                            .findFirst()
                            .map(frame -> " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")")
                            .orElse(""));
        }
        return TROUBLE;
    }
}
