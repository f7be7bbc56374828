package charnel.ui.display;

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

    /** A wait ran out, or what came was no key that we know. */
    public static final int NONE = -100;

    public static final int RESIZE = -101;
    public static final int HANG_UP = -102;

    /** Work in the background has finished. */
    public static final int WAKE = -103;

    private static final List<String> MOTIONS = List.of("Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDn");
    private static final int LAST_SHIFTED = 2 * PAGE_DOWN;

    private Key() {}

    public static int control(char letter) {
        return Character.toUpperCase(letter) - '@';
    }

    /** One of the eight keys from {@link #UP} to {@link #PAGE_DOWN}, with Shift held. */
    public static int shifted(int motion) {
        return motion + PAGE_DOWN;
    }

    public static boolean isPrintable(int key) {
        return key >= ' ' && !Character.isISOControl(key);
    }

    /** As help shows it, and as the options file spells it. */
    public static String name(int key) {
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
        for (int key = LAST_SHIFTED; key <= BACKSPACE; key++) {
            if (name(key).equalsIgnoreCase(name)) {
                return OptionalInt.of(key);
            }
        }
        return OptionalInt.empty();
    }
}
