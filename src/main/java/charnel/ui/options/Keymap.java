package charnel.ui.options;

import charnel.grid.Direction;
import charnel.ui.display.Key;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which key does what. A key has one action, and an action any number of keys. */
public final class Keymap {
    private final Map<Integer, Action> actions = new LinkedHashMap<>();

    private final Map<Action, String> names = new EnumMap<>(Action.class);

    Keymap() {
        for (Action action : Action.values()) {
            for (String name : action.usualKeys().split(" ", -1)) {
                actions.put(Key.named(name).orElseThrow(), action);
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
            if (binding.getValue() == action) {
                return Key.name(binding.getKey());
            }
        }
        return "(none)";
    }
}
