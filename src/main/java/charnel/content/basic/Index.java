package charnel.content.basic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The definitions of one sort, in the order of their file, found by id. */
public final class Index<T extends Definition> {
    private final List<T> all;
    private final Map<String, T> byId = new HashMap<>();

    public Index(List<T> all) {
        this.all = List.copyOf(all);
        for (T definition : all) {
            byId.putIfAbsent(definition.id(), definition);
        }
    }

    public List<T> all() {
        return all;
    }

    public boolean has(String id) {
        return byId.containsKey(id);
    }

    /** Whether an id is known, and its definition passes a test. */
    public boolean has(@Nullable String id, Predicate<T> test) {
        return find(id).filter(test).isPresent();
    }

    /** For an id from outside, which may be unknown. */
    public Optional<T> find(@Nullable String id) {
        return Optional.ofNullable(id == null ? null : byId.get(id));
    }

    /** For an id that has been checked. */
    public T get(String id) {
        T definition = byId.get(id);
        if (definition == null) {
            throw new IllegalArgumentException("nothing has the id " + id);
        }
        return definition;
    }
}
