package charnel.ui.display;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A key is a code point, or one of these. What else can wake the game shares their queue, and so their numbers. */
public final class Key {
    public static final int TAB = '\t';
    public static final int ENTER = '\n';
    public static final int ESCAPE = 27;
    public static final int BACKSPACE = 127;
    public static final int INTERRUPT = 'C' - '@';
    public static final int REDRAW = 'L' - '@';
    public static final int SUSPEND = 'Z' - '@';

    public static final int UP = -1;
    public static final int DOWN = -2;
    public static final int LEFT = -3;
    public static final int RIGHT = -4;
    public static final int HOME = -5;
    public static final int END = -6;
    public static final int PAGE_UP = -7;
    public static final int PAGE_DOWN = -8;
    public static final int SHIFT_TAB = -17;

    /** A wait ran out, or what came was no key that we know. */
    public static final int NONE = -100;

    public static final int RESIZE = -101;
    public static final int HANG_UP = -102;

    /** Work in the background has finished. */
    public static final int WAKE = -103;

    public static final int WHEEL_UP = -104;
    public static final int WHEEL_DOWN = -105;

    static final int FUNCTION_KEYS = 12;

    private static final List<String> MOTIONS = List.of("Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDn");
    /** A bit above all code points, which marks a character as pasted. */
    private static final int PASTED = 1 << 24;

    private Key() {}

    public static int control(char letter) {
        return Character.toUpperCase(letter) - '@';
    }

    /** One of the eight keys from {@link #UP} to {@link #PAGE_DOWN}, with Shift held. */
    public static int shifted(int motion) {
        return motion + PAGE_DOWN;
    }

    /** F1 is number 1. */
    public static int function(int number) {
        return SHIFT_TAB - number;
    }

    /** A character that came in a paste, which no screen can take for a key. */
    public static int pasted(int character) {
        return character | PASTED;
    }

    /** The character, if this is a pasted one. */
    public static OptionalInt pastedCharacter(int key) {
        return key >= PASTED ? OptionalInt.of(key - PASTED) : OptionalInt.empty();
    }

    public static boolean isPrintable(int key) {
        return key >= ' ' && key < PASTED && !Character.isISOControl(key);
    }

    /** As help shows it, and as the options file spells it. */
    public static String name(int key) {
        if (key <= SHIFT_TAB) {
            return key == SHIFT_TAB ? "Shift-Tab" : "F" + (SHIFT_TAB - key);
        }
        if (key < 0) {
            return key >= PAGE_DOWN ? MOTIONS.get(-key - 1) : "Shift-" + name(key - PAGE_DOWN);
        }
        return switch (key) {
            case TAB -> "Tab";
            case ENTER -> "Enter";
            case ESCAPE -> "Esc";
            case BACKSPACE -> "Backspace";
            case ' ' -> "Space";
            default -> key < ' ' ? "Ctrl-" + (char) (key + '@') : Character.toString(key);
        };
    }

    public static OptionalInt named(String name) {
        if (name.codePointCount(0, name.length()) == 1 && isPrintable(name.codePointAt(0))) {
            return OptionalInt.of(name.codePointAt(0));
        }
        for (int key = function(FUNCTION_KEYS); key <= BACKSPACE; key++) {
            if (name(key).equalsIgnoreCase(name)) {
                return OptionalInt.of(key);
            }
        }
        return OptionalInt.empty();
    }

    /** The keys in a list of names that is known to be right. */
    public static List<Integer> allNamed(String names) {
        List<Integer> keys = new ArrayList<>();
        for (String name : names.split(" ", -1)) {
            keys.add(named(name).orElseThrow());
        }
        return keys;
    }
}
