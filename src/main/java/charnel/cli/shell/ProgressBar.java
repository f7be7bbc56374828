package charnel.cli.shell;

import java.util.function.Consumer;

/** One line that fills as work is done, and is wiped when all of it has been. */
public final class ProgressBar {
    private static final int WIDTH = 40;

    private final Consumer<String> terminal;
    private final int total;
    private int done;

    public ProgressBar(Consumer<String> terminal, int total) {
        this.terminal = terminal;
        this.total = total;
        terminal.accept(line());
    }

    public void advance() {
        done++;
        terminal.accept(done < total ? line() : "\r" + " ".repeat(line().length() - 1) + "\r");
    }

    private String line() {
        int filled = (int) ((long) WIDTH * done / total);
        return "\r[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + done + " of " + total;
    }
}
