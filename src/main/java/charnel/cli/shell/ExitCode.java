package charnel.cli.shell;

import charnel.protocol.UserError;
import java.util.Arrays;

/** Runs a command, says what stopped it, and gives its exit code. */
public final class ExitCode {
    private static final int TROUBLE = 1;
    private static final int WRONG_CALL = 2;

    private ExitCode() {}

    public static int of(Shell shell, Runnable command) {
        try {
            command.run();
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
