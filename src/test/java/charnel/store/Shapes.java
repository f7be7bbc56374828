package charnel.store;

import charnel.bones.Bones;
import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.engine.world.TerrainGrid;
import charnel.text.Ids;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a stored type as its JSON shows it: for each path, whether it may be absent, and what it may hold. */
final class Shapes {
    private static final String REQUIRED = "required";
    private static final Map<Class<?>, String> PLAIN = Map.of(
            String.class, "text",
            int.class, "number",
            Integer.class, "number",
            long.class, "number long",
            boolean.class, "flag",
            char.class, "letter",
            Character.class, "letter",
            Place.class, "place",
            Rng.class, "rng");

    private final List<String> lines = new ArrayList<>();

    private Shapes() {}

    /** Each line is a path and then words, such as {@code $.world.place required place}. */
    static List<String> lines(Class<?> type) {
        Shapes shapes = new Shapes();
        shapes.lines.add("$ object");
        shapes.fields("$", type);
        return shapes.lines.stream().sorted().toList();
    }

    /** The paths at which a file of the old shape would not be read as the new one. */
    static List<String> breaks(List<String> oldLines, List<String> newLines) {
        Map<String, List<String>> before = byPath(oldLines);
        Map<String, List<String>> after = byPath(newLines);
        List<String> breaks = new ArrayList<>();
        before.forEach((path, words) -> words.stream()
                .filter(word -> !word.equals(REQUIRED)
                        && !after.getOrDefault(path, List.of()).contains(word))
                .forEach(word -> breaks.add(path + " no longer takes " + word)));
        after.forEach((path, words) -> {
            if (words.contains(REQUIRED)
                    && before.containsKey(path.substring(0, path.lastIndexOf('.')))
                    && !before.getOrDefault(path, List.of()).contains(REQUIRED)) {
                breaks.add(path + " is newly required");
            }
        });
        return breaks;
    }

    private static Map<String, List<String>> byPath(List<String> lines) {
        Map<String, List<String>> paths = new TreeMap<>();
        for (String line : lines) {
            List<String> words = List.of(line.split(" "));
            paths.put(words.get(0), words.subList(1, words.size()));
        }
        return paths;
    }

    private void fields(String path, Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                value(path + "." + field.getName(), isRequired(field), field.getGenericType());
            }
        }
    }

    /** A field that no constructor takes keeps its first value when it is absent. */
    private static boolean isRequired(Field field) {
        Class<?> type = field.getType();
        boolean hasDefault = (type.isPrimitive() && type != char.class)
                || Collection.class.isAssignableFrom(type)
                || type == Map.class
                || type == Stats.class
                || field.getAnnotatedType().isAnnotationPresent(Nullable.class);
        return !hasDefault
                && Arrays.stream(field.getDeclaringClass().getDeclaredConstructors())
                        .flatMap(constructor -> Arrays.stream(constructor.getParameters()))
                        .anyMatch(parameter -> parameter.getName().equals(field.getName()));
    }

    private void value(String path, boolean required, Type type) {
        lines.add(path + (required ? " " + REQUIRED : "") + " " + describe(path, type));
    }

    private String describe(String path, Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            if (arguments.length == 1) {
                value(path + "[]", false, arguments[0]);
                return "list";
            }
            value(path + "{key}", false, arguments[0]);
            value(path + "{}", false, arguments[1]);
            return "map";
        }
        Class<?> plain = (Class<?>) type;
        if (PLAIN.containsKey(plain)) {
            return PLAIN.get(plain);
        }
        if (plain == Long.class) {
            return describe(path, long.class);
        }
        if (plain == Bones.class) {
            // They have a format and a shape of their own.
            return "bones";
        }
        if (plain == Stats.class) {
            return "numbers " + describe(path, Stat.class);
        }
        if (plain == TerrainGrid.class) {
            return words("rows", Stream.of(Terrain.values()).map(tile -> Ids.of(tile) + "=" + (int) tile.glyph()));
        }
        if (plain.isEnum()) {
            return words("word", Stream.of(plain.getEnumConstants()).map(choice -> Ids.of((Enum<?>) choice)));
        }
        if (plain.isInterface()) {
            for (Class<?> member : plain.getPermittedSubclasses()) {
                String tag = member.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-");
                value(path + "<" + tag.toLowerCase(Locale.ROOT) + ">", false, member);
            }
            return "tagged";
        }
        fields(path, plain);
        return "object";
    }

    private static String words(String kind, Stream<String> choices) {
        return choices.sorted().collect(Collectors.joining(" ", kind + " ", ""));
    }
}
