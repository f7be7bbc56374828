package charnel.store.crawl;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Looks up Crawl's names, whatever their case and article. */
final class NameTable<T> {
    /** Crawl cuts no name shorter than this, once a space at the cut is dropped. */
    private static final int SHORTEST_CUT = 15;

    private static final Pattern ARTICLE = Pattern.compile("^(an?|the) ");

    private final NavigableMap<String, T> values = new TreeMap<>();

    /** The words of a longer name that are in the table, and their value. */
    record Found<T>(String words, T value) {}

    static String key(String name) {
        return ARTICLE.matcher(name.toLowerCase(Locale.ROOT)).replaceFirst("");
    }

    /** Whether a name from a column is this one, whole or cut short. */
    static boolean isCutFrom(String cut, String whole) {
        return cut.equals(whole) || (cut.length() >= SHORTEST_CUT && whole.startsWith(cut));
    }

    void put(List<String> names, T value) {
        names.forEach(name -> values.put(key(name), value));
    }

    Optional<T> exact(String name) {
        return Optional.ofNullable(values.get(key(name)));
    }

    /** For a name from a column, which may have been cut short. */
    Optional<T> cut(String name) {
        return exact(name)
                .or(() -> Optional.ofNullable(values.ceilingEntry(key(name)))
                        .filter(entry -> isCutFrom(key(name), entry.getKey()))
                        .map(Map.Entry::getValue));
    }

    /** By as many of its first words as can be found: "demon trident" of "demon trident of freezing". */
    Optional<Found<T>> starting(String name) {
        for (int end = name.length(); end > 0; end = name.lastIndexOf(' ', end - 1)) {
            Optional<Found<T>> found = found(name.substring(0, end));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** By as many of its last words as can be found: "hydra" of "a seven-headed hydra". */
    Optional<Found<T>> ending(String name) {
        return found(name)
                .or(() -> name.contains(" ") ? ending(name.substring(name.indexOf(' ') + 1)) : Optional.empty());
    }

    private Optional<Found<T>> found(String words) {
        return exact(words).map(value -> new Found<>(words, value));
    }
}
