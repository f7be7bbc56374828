package charnel.protocol;

import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the player's own words on an item may hold, and what they ask for. */
public final class Inscriptions {
    /** In columns. */
    public static final int LONGEST = 40;

    private static final String FETCH = "=g";

    private Inscriptions() {}

    public static boolean fits(String text) {
        return Wrap.columns(text) <= LONGEST;
    }

    /** What follows an item's name in a list; nothing for no inscription. */
    public static String braced(@Nullable String text) {
        return text == null ? "" : " {" + text + "}";
    }

    /** Whether it has a {@code !} before any of these keys. */
    public static boolean guards(@Nullable String text, String keys) {
        return text != null && keys.chars().anyMatch(key -> text.contains("!" + (char) key));
    }

    /** Whether it asks for its item to be picked up. */
    public static boolean fetches(@Nullable String text) {
        return text != null && text.contains(FETCH);
    }

    /** The words of two stacks that become one, each once. Where they do not all fit, plain words give way first. */
    public static @Nullable String merged(@Nullable String held, @Nullable String added) {
        if (held == null || added == null || held.equals(added)) {
            return held == null ? added : held;
        }
        List<String> words = new ArrayList<>(new LinkedHashSet<>(List.of((held + " " + added).split(" +", -1))));
        for (int index = words.size() - 1; index >= 0 && !fits(String.join(" ", words)); index--) {
            if (!words.get(index).contains("!") && !fetches(words.get(index))) {
                words.remove(index);
            }
        }
        String joined = String.join(" ", words);
        // With too many guards to keep, the one for everything stands in for them.
        return !fits(joined) ? "!*" + (fetches(joined) ? " " + FETCH : "") : joined.isEmpty() ? held : joined;
    }
}
