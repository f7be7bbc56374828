package charnel.store.json;

import charnel.chance.Dice;
import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.text.Clean;
import charnel.text.Ids;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The values that are written as one string, and so can also be the keys of a map. */
final class Words {
    private static final int MOST_CHOICES_SHOWN = 12;
    private static final Map<Class<?>, Map<String, Object>> CHOICES = new ConcurrentHashMap<>();
    private static final Map<Class<?>, Form> FORMS = Map.of(
            String.class, new Form("text", Clean::line),
            char.class, new Form("one character", Words::character),
            Character.class, new Form("one character", Words::character),
            Integer.class, new Form("a whole number", Integer::valueOf),
            Rng.class, new Form("a whole number", text -> new Rng(Long.parseLong(text))),
            Dice.class, new Form("dice like 3d6, 2d4+1 or 5", Dice::parse),
            Place.class, new Form("a place like D:5", text -> Place.parse(Clean.line(text))),
            Pos.class, new Form("a position like 12,7", Words::position));

    private record Form(String example, Function<String, Object> parser) {}

    private Words() {}

    /** A position is one word only as a key. */
    static boolean covers(Class<?> type) {
        return type.isEnum() || (FORMS.containsKey(type) && type != Pos.class);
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
        Form form = FORMS.get(type);
        if (form == null) {
            return choose(type, text);
        }
        try {
            return form.parser.apply(text);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new FieldError("must be " + form.example + ", not " + Clean.quoted(text));
        }
    }

    /** The constant of an enum, or the member of a sealed family, that has this id. */
    static Object choose(Class<?> type, String spelling) {
        Map<String, Object> choices = CHOICES.computeIfAbsent(type, Words::choices);
        Object choice = choices.containsKey(spelling) ? choices.get(spelling) : choices.get(Ids.normalise(spelling));
        if (choice == null) {
            throw new FieldError(Clean.quoted(spelling) + " is no known " + Ids.words(idOf(type))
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

    private static Map<String, Object> choices(Class<?> type) {
        Map<String, Object> choices = new LinkedHashMap<>();
        for (Object choice : type.isEnum() ? type.getEnumConstants() : type.getPermittedSubclasses()) {
            choices.put(write(choice), choice);
        }
        return choices;
    }

    private static Pos position(String text) {
        int comma = text.indexOf(',');
        return new Pos(Integer.parseInt(text, 0, comma, 10), Integer.parseInt(text, comma + 1, text.length(), 10));
    }

    private static char character(String text) {
        if (text.length() != 1) {
            throw new IllegalArgumentException(text);
        }
        return Clean.line(text).equals(text) ? text.charAt(0) : '?';
    }

    /** {@code MakeCloud} is {@code make-cloud}. */
    private static String idOf(Class<?> type) {
        return PropertyNamingStrategies.KebabCaseStrategy.INSTANCE.translate(type.getSimpleName());
    }
}
