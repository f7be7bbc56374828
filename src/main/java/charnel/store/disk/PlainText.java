package charnel.store.disk;

import charnel.text.Clean;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Text files as people save them. */
public final class PlainText {
    private PlainText() {}

    /** UTF-8, or UTF-16 with a byte order mark. It is not yet clean. */
    public static String decode(byte[] bytes) {
        boolean wide = bytes.length >= 2 && ((bytes[0] == -1 && bytes[1] == -2) || (bytes[0] == -2 && bytes[1] == -1));
        String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    public static List<String> cleanLines(byte[] bytes) {
        return decode(bytes).lines().map(Clean::line).toList();
    }

    public static byte[] bytes(List<String> lines) {
        return (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
