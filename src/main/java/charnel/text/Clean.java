package charnel.text;

import java.text.Normalizer;

/** Makes text from outside the game safe to print. */
public final class Clean {
    private static final int FIRST_SYMBOL = 0x2300;
    private static final int LAST_SYMBOL = 0x2bff;

    private static final int LONGEST_QUOTE = 40;

    private Clean() {}

    /**
     * One line in which nothing can command a terminal or shift a row. Each control, bidi mark, loose accent and emoji
     * is spelt out as its code, like {@code <1b>}, so texts that differed still do. Cleaning twice changes nothing.
     */
    public static String line(String text) {
        if (isPlain(text)) {
            return text;
        }
        StringBuilder clean = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().forEach(code -> {
            if (isSafe(code)) {
                clean.appendCodePoint(code);
            } else {
                clean.append(code < 0x10 ? "<0" : "<")
                        .append(Integer.toHexString(code))
                        .append('>');
            }
        });
        return clean.toString();
    }

    /** The start of a text of any length, cleaned, to quote in a message. */
    public static String excerpt(String text, int most) {
        return text.length() <= most ? line(text) : line(text.substring(0, most)) + "...";
    }

    /** The same, short enough for any message, and in quotation marks. */
    public static String quoted(String text) {
        return '"' + excerpt(text, LONGEST_QUOTE) + '"';
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    /** Whether a terminal shows this code point as itself, and does nothing else. */
    public static boolean isSafe(int code) {
        return switch (Character.getType(code)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.NON_SPACING_MARK,
                    Character.ENCLOSING_MARK,
                    Character.COMBINING_SPACING_MARK -> false;
            // Terminals disagree on the width of pictures, and a cell holds one UTF-16 unit.
            default -> Character.isBmpCodePoint(code) && (code < FIRST_SYMBOL || code > LAST_SYMBOL);
        };
    }
}
