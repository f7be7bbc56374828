package charnel.cli.shell;

import charnel.protocol.UserError;
import charnel.text.Clean;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;

/**
 * What the program was started with, apart from its arguments.
 *
 * @param colour whether results go to a terminal that wants colour
 * @param width the columns that a table should fit in; a pipe has no limit, so that each row is one line
 */
public record Shell(
        InputStream in,
        Output out,
        Output err,
        Map<String, String> environment,
        BooleanSupplier colour,
        IntSupplier width) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public static Shell real() {
        return new Shell(
                System.in,
                new Output(isWindows() ? WindowsOutput.out() : new FileOutputStream(FileDescriptor.out)),
                new Output(isWindows() ? WindowsOutput.err() : new FileOutputStream(FileDescriptor.err)),
                System.getenv(),
                Shell::isColourTerminal,
                () -> isTerminal() ? LocalTerminal.columns().orElse(UNLIMITED) : UNLIMITED);
    }

    /** Reports a problem. Its text may quote anything that was typed or read, so it is cleaned. */
    public void complain(String problem) {
        try {
            err.lines(problem.lines()
                    .map(line -> (line.startsWith(" ") ? "" : "charnel: ") + Clean.line(line))
                    .toList());
        } catch (Output.Lost lost) {
            // Standard error cannot be written either. The exit code still reports the failure.
        }
    }

    /** A sheet or a dump, with its headings in bold on a terminal. */
    public List<String> withBoldHeadings(List<String> lines) {
        return !colour.getAsBoolean()
                ? lines
                : lines.stream()
                        .map(line -> line.replaceFirst("^-- (.+) (-+)$", "-- \033[1m$1\033[m $2"))
                        .toList();
    }

    /** Asks before something is deleted. If there is nobody to answer, that is an error. */
    public boolean agrees(String question) {
        String answer = ask(question + " [y/N] ")
                .orElseThrow(() ->
                        new UserError("There was no answer, so nothing was deleted. Give --yes to skip the question."));
        return List.of("y", "yes").contains(answer.strip().toLowerCase(Locale.ROOT));
    }

    /** The answer to a question, or nothing at the end of input. */
    private Optional<String> ask(String question) {
        err.text(question);
        try {
            return Optional.ofNullable(
                    new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8)).readLine());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static boolean isColourTerminal() {
        return System.getenv().getOrDefault("NO_COLOR", "").isEmpty() && System.getenv("TERM") != null && isTerminal();
    }

    /** Whether a person is watching, on a terminal that can rewrite a line. A Windows console has no TERM. */
    public static boolean isTerminal() {
        return !System.getenv().getOrDefault("TERM", isWindows() ? "" : "dumb").equals("dumb") && isInteractive();
    }

    static boolean isWindows() {
        return System.getProperty("os.name", "").startsWith("Windows");
    }

    /** Whether neither input nor output is redirected. */
    @SuppressWarnings("SystemConsoleNull") // Both the old and the new behaviour are handled.
    static boolean isInteractive() {
        java.io.Console console = System.console();
        if (console == null) {
            return false;
        }
        try {
            // From Java 22 a pipe can have a console, and this method says whether it is a terminal.
            return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
