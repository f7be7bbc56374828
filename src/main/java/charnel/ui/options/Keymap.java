package charnel.ui.options;

import charnel.grid.Direction;
import charnel.ui.display.Key;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which key does what. A key has one action, and an action any number of keys. */
public final class Keymap {
    static final String UNBOUND = "(none)";

    private final Map<Integer, List<Integer>> macros = new LinkedHashMap<>();
    private final Map<Integer, Action> actions = new LinkedHashMap<>();

    private final Map<Action, String> names = new EnumMap<>(Action.class);

    Keymap() {
        for (Action action : Action.values()) {
            for (int key : Key.allNamed(action.usualKeys())) {
                actions.put(key, action);
            }
        }
    }

    /** Gives an action these keys in place of its own, taking them from any action that had them. */
    void bind(Action action, List<Integer> keys) {
        names.clear();
        actions.values().removeIf(bound -> bound == action);
        for (int key : keys) {
            actions.remove(key);
            actions.put(key, action);
        }
    }

    /** Makes a key stand for others. It keeps its action too, for use inside macros. With no keys, it is a macro no more. */
    void define(int key, List<Integer> keys) {
        names.clear();
        macros.compute(key, (same, old) -> keys.isEmpty() ? null : List.copyOf(keys));
    }

    /** The keys that each macro's key stands for, in the order of the file. */
    public Map<Integer, List<Integer>> macros() {
        return Collections.unmodifiableMap(macros);
    }

    public @Nullable Action action(int key) {
        return actions.get(key);
    }

    /** The way that a key steps or runs, if it does. */
    public @Nullable Direction direction(int key) {
        Action action = action(key);
        return action == null ? null : action.direction();
    }

    /** The name of an action's first key. */
    public String name(Action action) {
        return names.computeIfAbsent(action, this::findName);
    }

    private String findName(Action action) {
        for (Map.Entry<Integer, Action> binding : actions.entrySet()) {
            List<Integer> macro = macros.get(binding.getKey());
            if (binding.getValue() == action && (macro == null || macro.contains(binding.getKey()))) {
                return Key.name(binding.getKey());
            }
        }
        return UNBOUND;
    }
}
