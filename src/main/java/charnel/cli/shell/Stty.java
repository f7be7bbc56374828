package charnel.cli.shell;

import charnel.grid.Size;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The terminal's modes, each change made with a single process. */
final class Stty {
    /** Not {@code raw}, which would lose Enter. */
    private static final String GAME_MODES = "stty -icanon -echo -ixon -iexten -isig min 1 time 0";

    private final String original;
    private final Size size;

    private Stty(String original, Size size) {
        this.original = original;
        this.size = size;
    }

    /** Notes the present modes and size, and sets the game's modes. */
    static Stty seize() throws IOException {
        String[] lines = shell("stty -g && stty size && " + GAME_MODES).split("\n", -1);
        return new Stty(lines[0], parseSize(lines[1]));
    }

    static Size probe() throws IOException {
        return parseSize(shell("stty size"));
    }

    /** As it was when the terminal was seized. */
    Size size() {
        return size;
    }

    void restore() throws IOException {
        run("stty", original);
    }

    /** Stops the whole job, as Ctrl-Z would have, and sets the game's modes when it is in the foreground again. */
    static void suspend() throws IOException {
        shell("kill -TSTP 0");
        shell(GAME_MODES);
    }

    private static Size parseSize(String rowsAndColumns) {
        String[] numbers = rowsAndColumns.strip().split(" ", -1);
        return new Size(Integer.parseInt(numbers[1]), Integer.parseInt(numbers[0]));
    }

    private static String shell(String script) throws IOException {
        return run("/bin/sh", "-c", script);
    }

    private static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command)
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
