package charnel.ui.display;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells whether a terminal can be expected to show the Unicode glyphs. */
public final class UnicodeSupport {
    /** In order of precedence. The first is the player's own locale, kept by the launcher before it sets one for Java. */
    private static final List<String> LOCALES = List.of("CHARNEL_LOCALE", "LC_ALL", "LC_CTYPE", "LANG");

    private static final Pattern UTF_8 = Pattern.compile("(?i).*utf-?8(@.*)?");

    /** Hardware terminals, and consoles whose fonts hold a few hundred characters. */
    private static final Pattern LIMITED =
            Pattern.compile("(screen\\.)?(linux|vt\\d|cons\\d|wsvt|ansi|dumb|sun|pcansi).*|");

    private UnicodeSupport() {}

    /** Judged from the environment at the player's end. */
    public static boolean of(Map<String, String> environment) {
        String locale = LOCALES.stream()
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
        return UTF_8.matcher(locale).matches()
                && !LIMITED.matcher(environment.getOrDefault("TERM", "")).matches();
    }
}
