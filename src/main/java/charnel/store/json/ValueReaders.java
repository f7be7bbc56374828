package charnel.store.json;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.engine.world.TerrainGrid;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.module.SimpleDeserializers;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The readers of all that is not built from its fields. Collections come out unmodifiable, in order, and with no nulls. */
final class ValueReaders extends SimpleDeserializers {
    private static final long serialVersionUID = 1L;
    private static final TypeFactory TYPES = TypeFactory.defaultInstance();

    @Override
    public @Nullable JsonDeserializer<?> findBeanDeserializer(
            JavaType type, DeserializationConfig config, BeanDescription bean) {
        if (type.hasRawClass(Stats.class)) {
            return via(TYPES.constructMapType(Map.class, Stat.class, Integer.class), Stats::of);
        }
        if (type.hasRawClass(TerrainGrid.class)) {
            return via(TYPES.constructCollectionType(List.class, String.class), ValueReaders::ground);
        }
        return ScalarReader.covers(type.getRawClass()) ? new ScalarReader(type.getRawClass()) : null;
    }

    @Override
    public JsonDeserializer<?> findEnumDeserializer(Class<?> type, DeserializationConfig config, BeanDescription bean) {
        return new ScalarReader(type);
    }

    @Override
    public @Nullable JsonDeserializer<?> findCollectionDeserializer(
            CollectionType type,
            DeserializationConfig config,
            BeanDescription bean,
            TypeDeserializer tags,
            JsonDeserializer<?> elements) {
        JavaType plain = TYPES.constructCollectionType(ArrayList.class, type.getContentType());
        return !type.isInterface()
                ? null
                : via(plain, (List<?> read) -> {
                    if (read.contains(null)) {
                        throw missing(type).under(read.indexOf(null));
                    }
                    return type.hasRawClass(Set.class)
                            ? Collections.unmodifiableSet(new LinkedHashSet<>(read))
                            : List.copyOf(read);
                });
    }

    /** Keys are read here, since two spellings of one key would otherwise overwrite each other. */
    @Override
    public @Nullable JsonDeserializer<?> findMapDeserializer(
            MapType type,
            DeserializationConfig config,
            BeanDescription bean,
            KeyDeserializer keys,
            TypeDeserializer tags,
            JsonDeserializer<?> values) {
        JavaType plain =
                TYPES.constructMapType(LinkedHashMap.class, TYPES.constructType(String.class), type.getContentType());
        return !type.isInterface()
                ? null
                : via(plain, (Map<String, ?> read) -> {
                    Map<Object, Object> map = new LinkedHashMap<>();
                    read.forEach((key, value) -> {
                        if (value == null) {
                            throw missing(type).under(key);
                        }
                        Object meant = Bounds.at(
                                key, () -> Words.read(key, type.getKeyType().getRawClass()));
                        Bounds.require(key, map.put(meant, value) == null, "is given twice");
                    });
                    return Collections.unmodifiableMap(map);
                });
    }

    private static FieldError missing(JavaType container) {
        return ScalarReader.mismatch(container.getContentType().getRawClass(), NullNode.instance);
    }

    private static TerrainGrid ground(List<String> rows) {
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

    /** Has Jackson read a plainer type, and converts that. */
    private static <T> JsonDeserializer<?> via(JavaType plain, Function<T, Object> convert) {
        return new StdDelegatingDeserializer<>(new StdConverter<T, Object>() {
            @Override
            public Object convert(T read) {
                return convert.apply(read);
            }

            @Override
            public JavaType getInputType(TypeFactory types) {
                return plain;
            }
        });
    }
}
