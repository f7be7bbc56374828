package charnel.cli.shell;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jline.nativ.Kernel32;

/**
 * A standard stream on Windows, for whole pieces of UTF-8 text. A console would read the bytes in its own code page, so
 * it is handed characters instead. ASCII is the same either way, and need not wait for JLine to load.
 */
final class WindowsOutput extends FileOutputStream {
    private static final int STANDARD_OUTPUT = -11;
    private static final int STANDARD_ERROR = -12;

    /** ERROR_BROKEN_PIPE, ERROR_NO_DATA and ERROR_PIPE_NOT_CONNECTED. */
    private static final List<Integer> CLOSED_PIPE = List.of(109, 232, 233);

    private static final int LONGEST_MESSAGE = 500;

    private final int device;

    private WindowsOutput(FileDescriptor descriptor, int device) {
        super(descriptor);
        this.device = device;
    }

    static OutputStream out() {
        return new WindowsOutput(FileDescriptor.out, STANDARD_OUTPUT);
    }

    static OutputStream err() {
        return new WindowsOutput(FileDescriptor.err, STANDARD_ERROR);
    }

    /** Java drops the full stop from the system's words. */
    static boolean meansClosedPipe(String said) {
        return CLOSED_PIPE.stream().anyMatch(error -> wordsFor(error).startsWith(said));
    }

    private static String wordsFor(int error) {
        byte[] words = new byte[2 * LONGEST_MESSAGE];
        try {
            int length = Kernel32.FormatMessageW(
                    Kernel32.FORMAT_MESSAGE_FROM_SYSTEM, 0, error, 0, words, LONGEST_MESSAGE, null);
            return new String(words, 0, 2 * length, StandardCharsets.UTF_16LE);
        } catch (LinkageError noNativeLibrary) {
            return "";
        }
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        char[] text = new String(bytes, StandardCharsets.UTF_8).toCharArray();
        if (text.length == bytes.length || !writeToConsole(text)) {
            super.write(bytes);
        }
    }

    /** This fails, and writes nothing, if the stream is a file or a pipe. */
    private boolean writeToConsole(char[] text) {
        try {
            return Kernel32.WriteConsoleW(Kernel32.GetStdHandle(device), text, text.length, new int[1], 0) != 0;
        } catch (LinkageError noNativeLibrary) {
            return false;
        }
    }
}
