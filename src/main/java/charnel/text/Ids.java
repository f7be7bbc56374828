package charnel.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Ids are lower case with hyphens: {@code deep-dwarf}, {@code dragons-call}. */
public final class Ids {
    private Ids() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The id that a person meant by "Deep Dwarf", "deep_dwarf" or "Dragon's Call". */
    public static String normalise(String spelling) {
        return spelling.strip()
                .toLowerCase(Locale.ROOT)
                .replace("'", "")
                .replace("\u2019", "")
                .replace('_', '-')
                .replace(' ', '-');
    }

    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String spelling) {
        String id = normalise(spelling);
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> of(constant).equals(id))
                .findFirst();
    }

    /** An id as plain words: "deep dwarf". */
    public static String words(String id) {
        return id.replace('-', ' ');
    }

    /** An id as a title: "Unarmed Combat". */
    public static String title(String id) {
        return Arrays.stream(id.split("-", -1)).map(English::capitalise).collect(Collectors.joining(" "));
    }
}
