package charnel.store.json;

import charnel.content.basic.Index;
import charnel.text.Clean;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks on decoded values. Each throws a {@link FieldError} under the key that it is given. */
public final class Bounds {
    private Bounds() {}

    public static void range(String key, long value, long least, long most) {
        within(key, value, number -> between(number, least, most));
    }

    public static void length(String key, @Nullable String text, int most) {
        within(key, text, words -> noLonger(words, most));
    }

    public static void require(String key, boolean holds, String otherwise) {
        if (!holds) {
            throw new FieldError(otherwise).under(key);
        }
    }

    /** Reads a part, and puts any fault under its key. */
    static <T> T at(Object key, Supplier<T> read) {
        try {
            return read.get();
        } catch (FieldError fault) {
            throw fault.under(key);
        }
    }

    /** Runs the checks of a part, if it is there. */
    public static <T> void within(Object key, @Nullable T part, Consumer<T> check) {
        try {
            if (part != null) {
                check.accept(part);
            }
        } catch (FieldError fault) {
            throw fault.under(key);
        }
    }

    public static <T> void each(String key, List<T> list, int most, Consumer<T> check) {
        count(key, list.size(), most);
        within(key, list, all -> {
            for (int i = 0; i < all.size(); i++) {
                within(i, all.get(i), check);
            }
        });
    }

    public static <K, V> void each(String key, Map<K, V> map, int most, BiConsumer<K, V> check) {
        count(key, map.size(), most);
        within(
                key,
                map,
                all -> all.forEach(
                        (name, value) -> within(Words.write(name), value, part -> check.accept(name, part))));
    }

    /** A check on a bare number in a list or map. */
    public static void between(long value, long least, long most) {
        if (value < least || value > most) {
            throw new FieldError("must be from " + least + " to " + most + ", not " + value);
        }
    }

    /** A check on a bare text in a list or map. */
    public static void noLonger(String text, int most) {
        if (text.length() > most) {
            throw new FieldError("is longer than the limit of " + most + " characters");
        }
    }

    /** A check that an id is one of this content's. {@code sort} is what a fault calls it, such as "spell". */
    public static Consumer<String> known(Index<?> index, String sort) {
        return id -> {
            if (!index.has(id)) {
                throw new FieldError("this content has no " + sort + " " + Clean.quoted(id));
            }
        };
    }

    private static void count(String key, int size, int most) {
        if (size > most) {
            throw new FieldError("has " + size + " entries, over the limit of " + most).under(key);
        }
    }
}
