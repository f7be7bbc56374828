package charnel.store.json;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.engine.world.TerrainGrid;
import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds the game's types from a JSON tree, cleaning all text, or throws a {@link FieldError}. An absent list or map is
 * empty, a number 0, a flag false and anything nullable null; any other absence is a fault.
 *
 * <p>Databind's own mapper is not used, since merely setting it up for these types takes longer than reading them all.
 */
public enum Decoder {
    /** Refuses an unknown field, which in content is a slip of the pen. */
    STRICT,
    /** Skips an unknown field, which in bones may come from a later version. */
    FORGIVING,
    /** For the bundled content, which the build has read strictly. It asks nothing of annotations, which are slow to load. */
    TRUSTING;

    static final String TYPE = "type";

    public <T> T read(JsonNode node, Class<T> type) {
        return type.cast(value(node, type));
    }

    /** Reads a value that must be there. */
    public <T> T field(JsonNode holder, String name, Class<T> type) {
        JsonNode node = requireObject(holder).get(name);
        if (node == null) {
            throw new FieldError("is missing").under(name);
        }
        return type.cast(child(name, node, type));
    }

    private Object child(Object key, JsonNode node, Type type) {
        try {
            return value(node, type);
        } catch (FieldError fault) {
            throw fault.under(key);
        }
    }

    private Object value(JsonNode node, Type type) {
        Class<?> raw = Shape.raw(type);
        if (raw == int.class || raw == Integer.class) {
            return Scalars.toInt(node);
        }
        if (raw == long.class || raw == Long.class) {
            return Scalars.toLong(node);
        }
        if (raw == boolean.class || raw == Boolean.class) {
            return Scalars.toBoolean(node);
        }
        if (Words.covers(raw)) {
            return Words.read(Scalars.toText(node), raw);
        }
        if (raw == List.class) {
            return list(node, Shape.argument(type, 0));
        }
        if (raw == Set.class) {
            return Collections.unmodifiableSet(new LinkedHashSet<>(list(node, Shape.argument(type, 0))));
        }
        if (raw == Map.class) {
            return map(node, Shape.raw(Shape.argument(type, 0)), Shape.argument(type, 1));
        }
        if (raw == Stats.class) {
            return stats(node);
        }
        if (raw == TerrainGrid.class) {
            return ground(node);
        }
        return raw.isInterface() ? object(node, member(node, raw), true) : object(node, raw, false);
    }

    private List<Object> list(JsonNode node, Type element) {
        if (!node.isArray()) {
            throw Scalars.mismatch("a list", node);
        }
        Object[] values = new Object[node.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = child(i, node.get(i), element);
        }
        return List.of(values);
    }

    private Map<Object, Object> map(JsonNode node, Class<?> keyType, Type valueType) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : requireObject(node).properties()) {
            try {
                if (map.put(Words.read(entry.getKey(), keyType), value(entry.getValue(), valueType)) != null) {
                    throw new FieldError("is given twice");
                }
            } catch (FieldError fault) {
                throw fault.under(entry.getKey());
            }
        }
        return Collections.unmodifiableMap(map);
    }

    @SuppressWarnings("unchecked")
    private Stats stats(JsonNode node) {
        return Stats.of((Map<Stat, Integer>) (Map<?, ?>) map(node, Stat.class, int.class));
    }

    private TerrainGrid ground(JsonNode node) {
        List<String> rows =
                list(node, String.class).stream().map(String.class::cast).toList();
        if (rows.isEmpty()
                || rows.stream()
                        .anyMatch(row ->
                                row.isEmpty() || row.length() != rows.get(0).length())) {
            throw new FieldError("must be rows of one length");
        }
        if (Math.max(rows.size(), rows.get(0).length()) > Limit.TILES_A_SIDE) {
            throw new FieldError("is larger than the limit of " + Limit.TILES_A_SIDE + " tiles a side");
        }
        return TerrainGrid.of(rows);
    }

    private Class<?> member(JsonNode node, Class<?> family) {
        String id = field(node, TYPE, String.class);
        try {
            return (Class<?>) Words.choose(family, id);
        } catch (FieldError fault) {
            throw fault.under(TYPE);
        }
    }

    private Object object(JsonNode node, Class<?> type, boolean tagged) {
        Shape shape = Shape.of(type);
        requireObject(node);
        if (this == STRICT) {
            refuseUnknown(node, shape.fields().keySet(), tagged);
        }
        Object[] arguments = new Object[shape.parameters().size()];
        for (int i = 0; i < arguments.length; i++) {
            Field field = shape.parameters().get(i);
            JsonNode given = node.get(field.getName());
            arguments[i] = given == null || given.isNull()
                    ? absent(shape, field)
                    : child(field.getName(), given, field.getGenericType());
        }
        Object object = shape.create(arguments);
        for (Field field : shape.rest()) {
            if (node.hasNonNull(field.getName())) {
                Shape.fill(field, object, child(field.getName(), node.get(field.getName()), field.getGenericType()));
            }
        }
        return object;
    }

    /** This comes first, so that a misspelt field is not reported as a missing one. */
    private static void refuseUnknown(JsonNode node, Set<String> known, boolean tagged) {
        for (Map.Entry<String, JsonNode> entry : node.properties()) {
            String key = entry.getKey();
            if (!known.contains(key) && !(tagged && key.equals(TYPE))) {
                throw new FieldError("is no known field" + Words.suggest(key, known)).under(key);
            }
        }
    }

    private @Nullable Object absent(Shape shape, Field field) {
        Class<?> type = field.getType();
        if (type == int.class || type == long.class) {
            return 0;
        }
        if (type == boolean.class) {
            return false;
        }
        if (type == List.class) {
            return List.of();
        }
        if (type == Set.class) {
            return Set.of();
        }
        if (type == Map.class) {
            return Map.of();
        }
        if (type == Stats.class) {
            return Stats.NONE;
        }
        if (this == TRUSTING || shape.isNullable(field)) {
            return null;
        }
        throw new FieldError("is missing").under(field.getName());
    }

    private static JsonNode requireObject(JsonNode node) {
        if (!node.isObject()) {
            throw Scalars.mismatch("an object", node);
        }
        return node;
    }
}
