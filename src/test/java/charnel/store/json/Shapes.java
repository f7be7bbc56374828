package charnel.store.json;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.engine.world.TerrainGrid;
import charnel.text.Ids;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Describes a stored type and all that it holds: a line for each object's fields, and for each choice of a word. */
public final class Shapes {
    private final Set<String> lines = new TreeSet<>();
    private final Set<Class<?>> seen = new HashSet<>();

    private Shapes() {}

    public static List<String> lines(Class<?> type) {
        Shapes shapes = new Shapes();
        shapes.name(type);
        return List.copyOf(shapes.lines);
    }

    private String name(Type type) {
        Class<?> raw = Shape.raw(type);
        if (type instanceof ParameterizedType generic) {
            return raw.getSimpleName()
                    + Arrays.stream(generic.getActualTypeArguments())
                            .map(this::name)
                            .collect(Collectors.joining(", ", "<", ">"));
        }
        if (raw.getName().startsWith("charnel.") && seen.add(raw)) {
            describe(raw);
        }
        return raw.getSimpleName();
    }

    private void describe(Class<?> type) {
        if (type.isEnum() || type.isInterface()) {
            for (Object choice : type.isEnum() ? type.getEnumConstants() : type.getPermittedSubclasses()) {
                lines.add(type.getSimpleName() + " = " + Words.write(choice));
                if (choice instanceof Class<?> member) {
                    name(member);
                }
            }
        } else if (type == Stats.class) {
            name(Stat.class);
        } else if (type == TerrainGrid.class) {
            Arrays.stream(Terrain.values())
                    .forEach(terrain -> lines.add("Ground '" + terrain.glyph() + "' = " + Ids.of(terrain)));
        } else if (!Words.covers(type)) {
            lines.add(type.getSimpleName()
                    + Shape.of(type).fields().values().stream()
                            .map(this::field)
                            .sorted()
                            .collect(Collectors.joining(", ", " {", "}")));
        }
    }

    private String field(Field field) {
        return field.getName()
                + (Shape.of(field.getDeclaringClass()).isNullable(field) ? "?: " : ": ")
                + name(field.getGenericType());
    }
}
