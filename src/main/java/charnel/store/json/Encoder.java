package charnel.store.json;

import charnel.content.basic.Index;
import charnel.content.basic.Stats;
import charnel.engine.world.TerrainGrid;
import charnel.text.Clean;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns values into a JSON tree that shares nothing mutable with them. It is the reverse of {@link Decoder}. */
public enum Encoder {
    /** Leaves out what is null. */
    STORED,
    /** Writes nulls, since a script that reads a report expects every field. */
    REPORTED;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    public JsonNode write(@Nullable Object value) {
        return value(value, Object.class);
    }

    private JsonNode value(@Nullable Object value, Type declared) {
        if (value == null) {
            return NODES.nullNode();
        }
        if (value instanceof Integer number) {
            return NODES.numberNode(number);
        }
        if (value instanceof Long number) {
            return NODES.numberNode(number);
        }
        if (value instanceof Boolean flag) {
            return NODES.booleanNode(flag);
        }
        if (value instanceof Double number) {
            return NODES.numberNode(number);
        }
        if (value instanceof String text) {
            return NODES.textNode(this == STORED ? readable(text) : text);
        }
        if (Words.covers(value.getClass()) || value instanceof Path) {
            return NODES.textNode(Words.write(value));
        }
        if (value instanceof Collection<?> values) {
            return list(values, Shape.argument(declared, 0));
        }
        if (value instanceof Map<?, ?> map) {
            return map(map, Shape.argument(declared, 1));
        }
        if (value instanceof Optional<?> optional) {
            return value(optional.orElse(null), Shape.argument(declared, 0));
        }
        if (value instanceof Stats stats) {
            return map(stats.asMap(), int.class);
        }
        if (value instanceof Index<?> index) {
            return list(index.all(), Object.class);
        }
        if (value instanceof TerrainGrid ground) {
            return list(ground.rows(), String.class);
        }
        return object(value, Shape.raw(declared).isInterface());
    }

    /** Text as the decoder will give it back, so that no file is written that could not be read. */
    private static String readable(String text) {
        String clean = Clean.line(text);
        return clean.substring(0, Math.min(clean.length(), Limit.TEXT));
    }

    private ArrayNode list(Collection<?> values, Type element) {
        ArrayNode array = NODES.arrayNode(values.size());
        for (Object value : values) {
            array.add(value(value, element));
        }
        return array;
    }

    private ObjectNode map(Map<?, ?> map, Type valueType) {
        ObjectNode object = NODES.objectNode();
        map.forEach((key, value) -> put(object, Words.write(key), value, valueType));
        return object;
    }

    private ObjectNode object(Object value, boolean tagged) {
        ObjectNode object = NODES.objectNode();
        if (tagged) {
            object.put(Decoder.TYPE, Words.write(value.getClass()));
        }
        for (Field field : Shape.of(value.getClass()).fields().values()) {
            put(object, field.getName(), Shape.get(field, value), field.getGenericType());
        }
        return object;
    }

    private void put(ObjectNode object, String key, @Nullable Object value, Type declared) {
        if (value instanceof Long && key.equals("seed")) {
            // Many JSON readers would round a 64-bit number.
            object.put(key, value.toString());
        } else if (value != null || this == REPORTED) {
            object.set(key, value(value, declared));
        }
    }
}
