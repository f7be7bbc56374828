package charnel.ui.options;

import charnel.grid.Direction;
import charnel.ui.display.Key;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What keys mean in menus and under a cursor. A key that the player has bound there comes first. Under a cursor the movement
 * keys come next, and only then the usual keys.
 */
public final class ScreenKeys {
    private final Keymap play;
    private final Map<ScreenAction, List<Integer>> usual = new EnumMap<>(ScreenAction.class);
    private final Map<ScreenAction, List<Integer>> bound = new EnumMap<>(ScreenAction.class);

    ScreenKeys(Keymap play) {
        this.play = play;
        for (ScreenAction action : ScreenAction.values()) {
            usual.put(action, Key.allNamed(action.usualKeys()));
        }
    }

    /** Gives an action these keys in place of its own, taking them from any action that had them on the same screen. */
    void bind(ScreenAction action, List<Integer> keys) {
        bound.forEach((other, held) -> {
            if (!Collections.disjoint(other.scopes(), action.scopes())) {
                held.removeAll(keys);
            }
        });
        bound.put(action, new ArrayList<>(keys));
    }

    /** The step or run by which a key moves a screen's cursor, if it does. */
    public @Nullable Action steering(KeyScope scope, int key) {
        return scope.hasCursor() && play.direction(key) != null && chosen(scope, key) == null ? play.action(key) : null;
    }

    /** The key that a screen is to be given, or {@link Key#NONE} for one that the player has unbound. */
    public int meaning(KeyScope scope, int key) {
        ScreenAction chosen = chosen(scope, key);
        if (chosen != null) {
            return chosen.key();
        }
        ScreenAction action = find(usual, scope, key);
        // In a menu the spare keys, such as j, may be a row's letter, so they are left for motion().
        if (action == null || key == Key.ESCAPE || (scope == KeyScope.MENU && key != action.key())) {
            return key;
        }
        return bound.containsKey(action) ? Key.NONE : action.key();
    }

    /** The arrow or paging key that a key stands for, in a menu that has no other use for it. */
    public int motion(int key) {
        ScreenAction action = find(usual, KeyScope.MENU, key);
        if (action != null && action.key() == key) {
            return key;
        }
        Direction way = play.direction(key);
        if (way != null && Direction.STRAIGHT.contains(way)) {
            return way.dy() < 0 ? Key.UP : way.dy() > 0 ? Key.DOWN : way.dx() < 0 ? Key.LEFT : Key.RIGHT;
        }
        return action == null || bound.containsKey(action) ? key : action.key();
    }

    /** What the player must press for a screen to be given this key. */
    public String name(KeyScope scope, int key) {
        return names(scope, key).get(0);
    }

    /** All the ways to give a screen this key, of which there is at least one. */
    public List<String> names(KeyScope scope, int key) {
        List<Integer> candidates = new ArrayList<>();
        for (ScreenAction action : ScreenAction.values()) {
            if (action.key() == key && action.scopes().contains(scope)) {
                candidates.addAll(Objects.requireNonNull(bound.getOrDefault(action, usual.get(action))));
            }
        }
        candidates.add(key);
        List<String> names = candidates.stream()
                .distinct()
                .filter(pressed -> leadsTo(scope, pressed, key))
                .map(Key::name)
                .toList();
        if (!names.isEmpty()) {
            return names;
        }
        int literal = ScreenAction.LITERAL.key();
        String prefix = key == literal ? Keymap.UNBOUND : name(scope, literal);
        return List.of(
                prefix.equals(Keymap.UNBOUND) ? prefix : prefix + (prefix.length() > 1 ? " " : "") + Key.name(key));
    }

    /** Whether the literal prefix works. A question takes it for an answer, unless a character cancels questions. */
    public boolean takesLiteral(KeyScope scope) {
        return scope != KeyScope.QUESTION
                || bound.getOrDefault(ScreenAction.MENU_CANCEL, List.of()).stream()
                        .anyMatch(Key::isPrintable);
    }

    /** A row's letter in two columns, after the prefix that it needs if a binding has taken it. */
    public String rowLetter(int key) {
        if (key == Key.NONE) {
            return "  ";
        }
        String name = name(KeyScope.MENU, key);
        return name.length() == 2 ? name : " " + Character.toString(key);
    }

    /** The name of an action's first key. */
    public String name(ScreenAction action) {
        return name(action.scopes().get(0), action.key());
    }

    private boolean leadsTo(KeyScope scope, int pressed, int key) {
        int meaning = meaning(scope, pressed);
        return steering(scope, pressed) == null
                && (meaning == key || (scope == KeyScope.MENU && motion(meaning) == key));
    }

    /** A key that cancels menus still moves a cursor, if it is a movement key. */
    private @Nullable ScreenAction chosen(KeyScope scope, int key) {
        ScreenAction action = find(bound, scope, key);
        return action == ScreenAction.MENU_CANCEL && scope != KeyScope.MENU && play.direction(key) != null
                ? null
                : action;
    }

    private static @Nullable ScreenAction find(Map<ScreenAction, List<Integer>> keys, KeyScope scope, int key) {
        for (Map.Entry<ScreenAction, List<Integer>> entry : keys.entrySet()) {
            if (entry.getKey().scopes().contains(scope) && entry.getValue().contains(key)) {
                return entry.getKey();
            }
        }
        return null;
    }
}
