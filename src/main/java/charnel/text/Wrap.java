package charnel.text;

import java.util.ArrayList;
import java.util.List;

/** Wraps, pads and clips text by terminal columns, in which a CJK character takes two and an accent none. */
public final class Wrap {
    private static final String ELLIPSIS = "...";

    /** The first and last code point of each block that Unicode calls wide or full-width. */
    private static final int[][] WIDE = {
        {0x1100, 0x115F},
        {0x2E80, 0x303E},
        {0x3041, 0xA4CF},
        {0xA960, 0xA97F},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF01, 0xFF60},
        {0xFFE0, 0xFFE6},
        {0x1F300, 0x1F64F},
        {0x1F680, 0x1F6FF},
        {0x1F900, 0x1FAFF},
        {0x20000, 0x3FFFD}
    };

    private Wrap() {}

    /** Breaks at spaces and line feeds, and inside a word only if it is wider than a line. Gives at least one line. */
    public static List<String> lines(String text, int width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            String rest = paragraph.stripTrailing();
            do {
                int end = breakPoint(rest, width);
                lines.add(rest.substring(0, end).stripTrailing());
                rest = rest.substring(end).stripLeading();
            } while (!rest.isEmpty());
        }
        return lines;
    }

    /** Wraps text after a label, with the later lines indented to stand under the first. */
    public static List<String> hanging(String label, String text, int width) {
        String indent = " ".repeat(columns(label));
        List<String> lines = new ArrayList<>();
        for (String line : lines(text, width - indent.length())) {
            lines.add(((lines.isEmpty() ? label : indent) + line).stripTrailing());
        }
        return lines;
    }

    public static int columns(String text) {
        int columns = 0;
        int at = 0;
        while (at < text.length()) {
            int codePoint = text.codePointAt(at);
            columns += columns(codePoint);
            at += Character.charCount(codePoint);
        }
        return columns;
    }

    public static int columns(int codePoint) {
        if (codePoint < 0x300) {
            return 1;
        }
        int type = Character.getType(codePoint);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        for (int[] block : WIDE) {
            if (codePoint >= block[0] && codePoint <= block[1]) {
                return 2;
            }
        }
        return 1;
    }

    /** Adds spaces on the right. */
    public static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - columns(text)));
    }

    /** Adds spaces on the left. */
    public static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - columns(text))) + text;
    }

    /** Shortens what is too wide, ending it in "..." where there is room to. */
    public static String clip(String text, int width) {
        if (columns(text) <= width) {
            return text;
        }
        String mark = width > ELLIPSIS.length() ? ELLIPSIS : "";
        return text.substring(0, fitting(text, width - mark.length())) + mark;
    }

    /** Clips or pads to exactly this width. */
    public static String fit(String text, int width) {
        return pad(clip(text, width), width);
    }

    private static int breakPoint(String text, int width) {
        int end = fitting(text, width);
        if (end == text.length()) {
            return end;
        }
        int space = text.lastIndexOf(' ', end);
        boolean afterAWord = space > 0 && !text.substring(0, space).isBlank();
        // Take at least one character, so that wrapping ends even at width 0.
        return afterAWord ? space : Math.max(end, text.offsetByCodePoints(0, 1));
    }

    /** The length of the longest prefix that fits. */
    private static int fitting(String text, int width) {
        int used = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            used += columns(text.codePointAt(at));
            if (used > width) {
                return at;
            }
        }
        return text.length();
    }
}
