package charnel.store.disk;

import charnel.chance.Rng;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;

/** Names for files, in ASCII, that are safe on every system whatever a hero is called. */
public final class FileNames {
    private static final int LONGEST = 24;
    private static final int ID_DIGITS = 12;

    private FileNames() {}

    /** The letters and digits of a name, without accents, and hyphens for the rest. Always add a suffix to it. */
    public static String ascii(String name) {
        StringBuilder ascii = new StringBuilder();
        String plain = name.chars().allMatch(c -> c < 0x80) ? name : Normalizer.normalize(name, Normalizer.Form.NFD);
        for (int i = 0; i < plain.length() && ascii.length() < LONGEST; i++) {
            char c = plain.charAt(i);
            if (c < 0x80 && Character.isLetterOrDigit(c)) {
                ascii.append(c);
            } else if (Character.getType(c) != Character.NON_SPACING_MARK && !ascii.isEmpty() && !endsInHyphen(ascii)) {
                ascii.append('-');
            }
        }
        return ascii.isEmpty() ? "hero" : ascii.substring(0, ascii.length() - (endsInHyphen(ascii) ? 1 : 0));
    }

    /** A name in lower case with a mark that tells it from others: {@code mira-7f3a9c21}. */
    public static String marked(String name, String mark) {
        return ascii(name).toLowerCase(Locale.ROOT) + "-" + mark;
    }

    /** Digits that are always the same for one text, and differ for any other. */
    public static String digest(String text) {
        return digits(Rng.stream(0, text).nextLong());
    }

    /** An id that no other game, anywhere, will have. */
    public static String mintId() {
        return digits(new SecureRandom().nextLong());
    }

    private static String digits(long bits) {
        return HexFormat.of().toHexDigits(bits, ID_DIGITS);
    }

    private static boolean endsInHyphen(StringBuilder text) {
        return text.charAt(text.length() - 1) == '-';
    }
}
