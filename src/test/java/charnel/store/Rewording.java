package charnel.store;

import charnel.content.Catalogue;
import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import charnel.content.basic.Prose;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies a catalogue with every piece of its prose changed, in a way that also changes how the pieces sort. */
final class Rewording {
    static final String MARK = "~";

    private Rewording() {}

    static Catalogue of(Catalogue catalogue) {
        return (Catalogue) copy(catalogue, false);
    }

    private static Object copy(Object value, boolean prose) {
        if (value instanceof String text && prose) {
            return MARK + Integer.toHexString(text.hashCode()) + " " + text;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(each -> copy(each, prose)).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            map.forEach((key, each) -> entries.put(key, copy(each, prose)));
            return entries;
        }
        if (value instanceof Index<?> index) {
            return new Index<>(index.all().stream()
                    .map(each -> (Definition) copy(each, false))
                    .toList());
        }
        return value instanceof Record record ? rebuild(record) : value;
    }

    private static Object rebuild(Record record) {
        RecordComponent[] components = record.getClass().getRecordComponents();
        Object[] parts = new Object[components.length];
        try {
            for (int i = 0; i < parts.length; i++) {
                parts[i] = copy(
                        components[i].getAccessor().invoke(record), components[i].isAnnotationPresent(Prose.class));
            }
            return record.getClass()
                    .getDeclaredConstructor(Arrays.stream(components)
                            .map(RecordComponent::getType)
                            .toArray(Class<?>[]::new))
                    .newInstance(parts);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(record.getClass().getName(), e);
        }
    }
}
