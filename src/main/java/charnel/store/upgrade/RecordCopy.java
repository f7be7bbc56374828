package charnel.store.upgrade;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies a record by its components' names, so that a component added later is never lost on the way. */
public final class RecordCopy<T extends Record> {
    private final T original;
    private final List<RecordComponent> components;
    private final Map<String, @Nullable Object> changes = new HashMap<>();

    public RecordCopy(T original) {
        this.original = original;
        components = List.of(original.getClass().getRecordComponents());
    }

    public RecordCopy<T> with(String name, @Nullable Object value) {
        if (components.stream().noneMatch(component -> component.getName().equals(name))) {
            throw new IllegalArgumentException(original.getClass() + " has no " + name);
        }
        changes.put(name, value);
        return this;
    }

    @SuppressWarnings("unchecked") // It is made by the original's own constructor.
    public T make() {
        try {
            List<@Nullable Object> values = new ArrayList<>();
            for (RecordComponent component : components) {
                values.add(
                        changes.containsKey(component.getName())
                                ? changes.get(component.getName())
                                : component.getAccessor().invoke(original));
            }
            return (T) original.getClass()
                    .getConstructor(
                            components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values.toArray());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(original.getClass() + " cannot be copied", e);
        }
    }
}
