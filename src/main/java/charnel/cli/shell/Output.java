package charnel.cli.shell;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

        /**
         * Whether the reader had all that it wanted, as {@code head} does. Java gives no error number, only the system's
         * words in the user's language, so the system is asked what its words for that are.
         */
        public boolean isClosedPipe() {
            String said = String.valueOf(getMessage());
            return Shell.isWindows() ? WindowsOutput.meansClosedPipe(said) : said.equals(closedPipeWords());
        }

        private static @Nullable String closedPipeWords() {
            try {
                Pipe pipe = Pipe.open();
                pipe.source().close();
                try (Pipe.SinkChannel sink = pipe.sink()) {
                    sink.write(ByteBuffer.allocate(1));
                }
                return null;
            } catch (IOException closed) {
                return closed.getMessage();
            }
        }
    }
}
