package charnel.cli.shell;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A stream of UTF-8 text, whatever the locale. Unlike a PrintStream, it stops the command when nobody is reading. */
public final class Output {
    private static final int LINES_A_WRITE = 1000;

    private final OutputStream stream;

    public Output(OutputStream stream) {
        this.stream = stream;
    }

    public void line(String line) {
        text(line + "\n");
    }

    public void lines(List<String> lines) {
        for (int from = 0; from < lines.size(); from += LINES_A_WRITE) {
            line(String.join("\n", lines.subList(from, Math.min(lines.size(), from + LINES_A_WRITE))));
        }
    }

    public void text(String text) {
        try {
            stream.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new Lost(e);
        }
    }

    /** Text could not be written. */
    public static final class Lost extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Lost(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** Whether the reader had all that it wanted, as {@code head} does. Java tells this by the message alone. */
        public boolean isClosedPipe() {
            return String.valueOf(getMessage()).contains("pipe");
        }
    }
}
