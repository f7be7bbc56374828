package charnel.cli.shell;

import charnel.grid.Size;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The terminal's modes, each change made with a single process. They are read from {@code stty -a} and put back by name,
 * since not every {@code stty} accepts its own {@code -g}, or can print a {@code size} that nobody has set.
 */
final class Stty {
    private static final String REPORT = "LC_ALL=C stty -a";

    /** Not {@code raw}, which would lose Enter. */
    private static final List<String> TURNED_OFF = List.of("icanon", "echo", "ixon", "iexten", "isig");

    private static final String GAME_MODES = "stty -" + String.join(" -", TURNED_OFF) + " min 1 time 0";

    private final String report;

    Stty(String report) {
        this.report = report;
    }

    /** Notes the present modes and size, and sets the game's modes. */
    static Stty seize() throws IOException {
        return new Stty(shell(REPORT + " && " + GAME_MODES));
    }

    static Size probe() throws IOException {
        return new Stty(shell(REPORT)).size();
    }

    /** As it was when the terminal was seized, or 0 by 0 if it had none. */
    Size size() {
        return new Size(number("columns").orElse(0), number("rows").orElse(0));
    }

    void restore() throws IOException {
        shell(restoring());
    }

    /** The command that undoes the game's modes. */
    String restoring() {
        List<String> words = List.of(report.split("\\s", -1));
        StringBuilder command = new StringBuilder("stty");
        for (String mode : TURNED_OFF) {
            command.append(words.contains("-" + mode) ? " -" : " ").append(mode);
        }
        return command + " min " + number("min").orElse(1) + " time "
                + number("time").orElse(0);
    }

    /** Stops the whole job, as Ctrl-Z would have, and sets the game's modes when it is in the foreground again. */
    static void suspend() throws IOException {
        shell("kill -TSTP 0");
        shell(GAME_MODES);
    }

    /** Linux writes "rows 24;" and "min = 1;", and the BSDs "24 rows;". */
    private OptionalInt number(String name) {
        Matcher found = Pattern.compile("\\b" + name + "[ =]+(\\d{1,5});|(\\d{1,5}) " + name + ";")
                .matcher(report);
        return found.find()
                ? OptionalInt.of(Integer.parseInt(found.group(found.group(1) == null ? 2 : 1)))
                : OptionalInt.empty();
    }

    private static String shell(String script) throws IOException {
        Process process = new ProcessBuilder("/bin/sh", "-c", script)
                .redirectInput(ProcessBuilder.Redirect.INHERIT)
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        try {
            if (process.waitFor() != 0) {
                throw new IOException(output.strip());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return output;
    }
}
