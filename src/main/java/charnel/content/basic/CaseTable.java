package charnel.content.basic;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/**
 * One rule for each record of a sealed family. Java 17 has no switch over types, so this makes the same promise: a table
 * that misses a record cannot be built, and the first test to load it fails.
 *
 * @param <T> the family
 * @param <C> what every rule is handed beside the record
 * @param <R> what every rule gives
 */
public final class CaseTable<T, C, R> {
    private final Class<T> family;
    private final Map<Class<?>, BiFunction<C, T, R>> rules = new HashMap<>();

    public CaseTable(Class<T> family) {
        this.family = family;
    }

    public <K extends T> CaseTable<T, C, R> on(Class<K> type, BiFunction<C, K, R> rule) {
        rules.put(type, (context, value) -> rule.apply(context, type.cast(value)));
        return this;
    }

    /** For a record whose fields make no difference. */
    public CaseTable<T, C, R> always(Class<? extends T> type, R result) {
        return on(type, (context, value) -> result);
    }

    /** Ends the table, and throws if a record of the family has no rule. */
    public BiFunction<C, T, R> complete() {
        for (Class<?> member : family.getPermittedSubclasses()) {
            if (!rules.containsKey(member)) {
                throw new IllegalStateException("no rule handles " + member.getName());
            }
        }
        return (context, value) ->
                Objects.requireNonNull(rules.get(value.getClass())).apply(context, value);
    }
}
