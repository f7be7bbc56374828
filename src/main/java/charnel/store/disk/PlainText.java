package charnel.store.disk;

import charnel.text.Clean;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Text files as people save them: UTF-8, or UTF-16 with a byte order mark. */
public final class PlainText {
    private static final String MARK = "\ufeff";

    private PlainText() {}

    /** It is not yet clean. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charset(bytes));
        return text.startsWith(MARK) ? text.substring(1) : text;
    }

    public static List<String> cleanLines(byte[] bytes) {
        return decode(bytes).lines().map(Clean::line).toList();
    }

    public static byte[] bytes(List<String> lines) {
        return (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /**
     * Hands over each line of a file of any size, with its number, starting near the byte at {@code from}. A line is cut
     * off after {@code longest} characters.
     */
    public static void eachLine(Path file, long from, int longest, ObjIntConsumer<String> action) throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                Reader in = new InputStreamReader(bytes, charset(file))) {
            // An even number keeps UTF-16 in step.
            bytes.skipNBytes(from - from % 2);
            StringBuilder line = new StringBuilder();
            char[] block = new char[1 << 16];
            int number = 1;
            char last = 0;
            for (int count = in.read(block); count >= 0; count = in.read(block)) {
                for (int i = 0; i < count; last = block[i++]) {
                    char next = block[i];
                    if (next == '\r' || (next == '\n' && last != '\r')) {
                        action.accept(line.toString(), number++);
                        line.setLength(0);
                    } else if (next != '\n' && next != MARK.charAt(0) && line.length() < longest) {
                        line.append(next);
                    }
                }
            }
            action.accept(line.toString(), number);
        }
    }

    /** The bytes that add lines to a file: in its encoding, and after a line break if its last line is torn. */
    public static ByteBuffer continuation(Path file, String lines) throws IOException {
        Charset charset = charset(file);
        ByteBuffer lineBreak = charset.encode("\n");
        try (FileChannel in = FileChannel.open(file)) {
            long size = in.size();
            ByteBuffer last = ByteBuffer.allocate(lineBreak.remaining());
            in.read(last, Math.max(0, size - last.capacity()));
            // Half a character at the end would put all that follows out of step.
            int padding = (int) (size % last.capacity());
            boolean whole = size == 0 || (padding == 0 && last.flip().equals(lineBreak));
            byte[] text = (whole ? lines : "\n" + lines).getBytes(charset);
            return ByteBuffer.allocate(padding + text.length).put(padding, text);
        }
    }

    private static Charset charset(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return charset(in.readNBytes(2));
        }
    }

    private static Charset charset(byte[] start) {
        return switch (start.length < 2 ? 0 : ByteBuffer.wrap(start).getChar()) {
            case 0xfeff -> StandardCharsets.UTF_16BE;
            case 0xfffe -> StandardCharsets.UTF_16LE;
            default -> StandardCharsets.UTF_8;
        };
    }
}
