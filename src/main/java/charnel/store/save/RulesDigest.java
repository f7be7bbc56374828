package charnel.store.save;

import charnel.content.Catalogue;
import charnel.content.basic.Index;
import charnel.content.basic.Prose;
import charnel.store.disk.FileNames;
import charnel.store.json.Encoder;
import charnel.store.json.Json;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A digest of all that the rules can read in a catalogue, which is everything but its {@link Prose}. */
final class RulesDigest {
    private RulesDigest() {}

    static String of(Catalogue catalogue) {
        return digest(catalogue);
    }

    private static String digest(Object value) {
        return FileNames.digest(
                new String(Json.compact(Encoder.STORED.write(withoutProse(value))), StandardCharsets.UTF_8));
    }

    private static Object withoutProse(Object value) {
        if (value instanceof Record record) {
            return fields(record);
        }
        if (value instanceof Index<?> index) {
            // One at a time, since a tree of the whole catalogue would make the collector stop the game.
            return index.all().stream().map(RulesDigest::digest).toList();
        }
        if (value instanceof Collection<?> values) {
            return values.stream().map(RulesDigest::withoutProse).toList();
        }
        return value instanceof Map<?, ?> map ? entries(map, RulesDigest::withoutProse) : value;
    }

    private static Map<String, Object> fields(Record record) {
        Map<String, Object> fields = new TreeMap<>();
        // Two effects can differ in nothing but their class.
        fields.put("class", record.getClass().getSimpleName());
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Prose prose = component.getAnnotation(Prose.class);
            Object value = read(component, record);
            if (value != null && prose == null) {
                fields.put(component.getName(), withoutProse(value));
            } else if (value != null && prose != null && prose.counted() && !(value instanceof String)) {
                fields.put(component.getName(), lengths(value));
            }
        }
        return fields;
    }

    private static Object lengths(Object prose) {
        if (prose instanceof Map<?, ?> map) {
            return entries(map, RulesDigest::lengths);
        }
        return prose instanceof Collection<?> lines ? lines.size() : 1;
    }

    private static Map<String, Object> entries(Map<?, ?> map, Function<Object, Object> convert) {
        Map<String, Object> entries = new TreeMap<>();
        map.forEach((key, value) -> entries.put(String.valueOf(key), convert.apply(value)));
        return entries;
    }

    private static @Nullable Object read(RecordComponent component, Record record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(component.toString(), e);
        }
    }
}
