package charnel.store.json;

import charnel.chance.Dice;
import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.text.Clean;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The values that are written as one string, and so can also be the keys of a map. */
final class Words {
    private static final int MOST_CHOICES_SHOWN = 12;
    private static final ClassValue<Map<String, Object>> CHOICES = new ClassValue<>() {
        @Override
        protected Map<String, Object> computeValue(Class<?> type) {
            Map<String, Object> choices = new LinkedHashMap<>();
            for (Object choice : type.isEnum() ? type.getEnumConstants() : type.getPermittedSubclasses()) {
                choices.put(write(choice), choice);
            }
            return choices;
        }
    };

    private Words() {}

    static boolean covers(Class<?> type) {
        return type == String.class
                || type.isEnum()
                || type == char.class
                || type == Character.class
                || type == Dice.class
                || type == Place.class
                || type == Rng.class;
    }

    static String write(Object value) {
        if (value instanceof Enum<?> constant) {
            return Ids.of(constant);
        }
        if (value instanceof Pos pos) {
            return pos.x() + "," + pos.y();
        }
        if (value instanceof Rng rng) {
            return Long.toString(rng.state());
        }
        return value instanceof Class<?> type ? idOf(type) : value.toString();
    }

    static Object read(String text, Class<?> type) {
        if (type == String.class) {
            return Clean.line(text);
        }
        if (type.isEnum()) {
            return choose(type, text);
        }
        try {
            return parse(text, type);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new FieldError("must be " + example(type) + ", not " + quote(text));
        }
    }

    /** The constant of an enum, or the member of a sealed family, that has this id. */
    static Object choose(Class<?> type, String spelling) {
        Map<String, Object> choices = CHOICES.get(type);
        Object choice = choices.containsKey(spelling) ? choices.get(spelling) : choices.get(Ids.normalise(spelling));
        if (choice == null) {
            throw new FieldError(quote(spelling) + " is no known " + Ids.words(idOf(type))
                    + suggest(Ids.normalise(spelling), choices.keySet()));
        }
        return choice;
    }

    /** The end of a message: all the choices if they are few, else those that begin most like what was given. */
    static String suggest(String given, Collection<String> choices) {
        List<String> near = new ArrayList<>(choices);
        for (int length = 1; near.size() > MOST_CHOICES_SHOWN && length <= given.length(); length++) {
            String start = given.substring(0, length);
            near.removeIf(choice -> !choice.startsWith(start));
        }
        return near.isEmpty() ? "" : "; try " + String.join(", ", near);
    }

    static String quote(String text) {
        return '"' + Clean.excerpt(text, 40) + '"';
    }

    private static Object parse(String text, Class<?> type) {
        if (type == Dice.class) {
            return Dice.parse(text);
        }
        if (type == Place.class) {
            return Place.parse(Clean.line(text));
        }
        if (type == Rng.class) {
            return new Rng(Long.parseLong(text));
        }
        if (type == Integer.class) {
            return Integer.valueOf(text);
        }
        if (type == Pos.class) {
            int comma = text.indexOf(',');
            return new Pos(Integer.parseInt(text, 0, comma, 10), Integer.parseInt(text, comma + 1, text.length(), 10));
        }
        if (text.length() != 1) {
            throw new IllegalArgumentException(text);
        }
        return Clean.line(text).equals(text) ? text.charAt(0) : '?';
    }

    private static String example(Class<?> type) {
        if (type == Dice.class) {
            return "dice like 3d6, 2d4+1 or 5";
        }
        if (type == Place.class) {
            return "a place like D:5";
        }
        if (type == Pos.class) {
            return "a position like 12,7";
        }
        return type == Rng.class || type == Integer.class ? "a whole number" : "one character";
    }

    /** {@code MakeCloud} is {@code make-cloud}. */
    private static String idOf(Class<?> type) {
        StringBuilder id = new StringBuilder();
        String name = type.getSimpleName();
        for (int i = 0; i < name.length(); i++) {
            id.append(i > 0 && Character.isUpperCase(name.charAt(i)) ? "-" : "")
                    .append(Character.toLowerCase(name.charAt(i)));
        }
        return id.toString();
    }
}
