package charnel.ui.display;

import charnel.grid.Size;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The terminal's modes, each change made with a single process. */
final class Stty {
    /** Not {@code raw}, which would lose Enter. */
    private static final String GAME_MODES = "stty -icanon -echo -ixon -iexten -isig min 1 time 0";

    private static final Size ASSUMED = new Size(80, 24);
    private static final int LARGEST = 1000;

    private final String original;
    private Size size;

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

    Size size() {
        return size;
    }

    void measure() throws IOException {
        size = probe();
    }

    void restore() throws IOException {
        run("stty", original);
    }

    /** Stops the whole job, as Ctrl-Z would have, and returns when it is in the foreground again. */
    void suspend() throws IOException {
        restore();
        shell("kill -TSTP 0");
        size = parseSize(shell(GAME_MODES + " && stty size"));
    }

    /** A serial line, or a pseudo-terminal that nobody has sized, reports 0 by 0. */
    private static Size parseSize(String rowsAndColumns) {
        String[] numbers = rowsAndColumns.strip().split(" ", -1);
        int rows = Integer.parseInt(numbers[0]);
        int columns = Integer.parseInt(numbers[1]);
        return rows == 0 || columns == 0 ? ASSUMED : new Size(Math.min(LARGEST, columns), Math.min(LARGEST, rows));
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
