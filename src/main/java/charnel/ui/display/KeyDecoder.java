package charnel.ui.display;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.locks.LockSupport;

/**
 * Turns a terminal's bytes into keys. Lanterna's decoder waits only in quarters of a second, and passes on the tail of
 * a sequence that it does not know as letters, which here would quaff a potion or open a vault.
 */
final class KeyDecoder {
    private static final int ESCAPE_WAIT_MILLIS = 30;
    private static final int SEQUENCE_WAIT_MILLIS = 500;
    private static final int POLL_MILLIS = 2;
    private static final int LONGEST_SEQUENCE = 64;
    private static final int ABSENT = -1;

    private final InputStream input;
    private int held = ABSENT;

    KeyDecoder(InputStream input) {
        this.input = input;
    }

    /** Waits for a key. A sequence that means nothing to us is {@link Key#NONE}. */
    int next() throws IOException {
        int first = held == ABSENT ? input.read() : held;
        held = ABSENT;
        return switch (first) {
            case ABSENT -> Key.HANG_UP;
            case '\r' -> Key.ENTER;
            case '\b' -> Key.BACKSPACE;
            case Key.ESCAPE -> afterEscape();
            default -> first < 0x80 ? first : utf8(first);
        };
    }

    private int afterEscape() throws IOException {
        int second = within(ESCAPE_WAIT_MILLIS);
        if (second == '[' || second == 'O') {
            return sequence(second == 'O');
        }
        held = second;
        return Key.ESCAPE;
    }

    private int sequence(boolean keypad) throws IOException {
        StringBuilder parameters = new StringBuilder();
        int last = within(SEQUENCE_WAIT_MILLIS);
        // rxvt ends a shifted key with $, which to anyone else is the middle of a sequence.
        while (last >= ' ' && last < '@' && last != '$' && parameters.length() < LONGEST_SEQUENCE) {
            parameters.append((char) last);
            last = within(SEQUENCE_WAIT_MILLIS);
        }
        if (last < ' ') {
            held = last;
            return Key.NONE;
        }
        if (last == '[') {
            // A function key of the Linux console, which has one letter more.
            within(SEQUENCE_WAIT_MILLIS);
            return Key.NONE;
        }
        return keypad && last > 'd' ? keypadKey(last) : meaning(parameters.toString(), last);
    }

    private static int keypadKey(int last) {
        return last >= 'j' && last <= 'y' ? "*+,-./0123456789".charAt(last - 'j') : Key.NONE;
    }

    private static int meaning(String parameters, int last) {
        boolean rxvtShift = last >= 'a' && last <= 'd';
        if (rxvtShift && !parameters.isEmpty()) {
            return Key.NONE;
        }
        int key = switch (last) {
            case 'A', 'a' -> Key.UP;
            case 'B', 'b' -> Key.DOWN;
            case 'C', 'c' -> Key.RIGHT;
            case 'D', 'd' -> Key.LEFT;
            case 'H' -> Key.HOME;
            case 'F' -> Key.END;
            case 'E', 'G' -> '5';
            case 'M' -> parameters.isEmpty() ? Key.ENTER : Key.NONE;
            case '~', '$', '^' -> numbered(parameters.split(";", -1)[0]);
            default -> Key.NONE;
        };
        boolean shift = parameters.endsWith(";2") || last == '$' || rxvtShift;
        return shift && key < 0 && key != Key.NONE ? Key.shifted(key) : key;
    }

    private static int numbered(String number) {
        return switch (number) {
            case "1", "7" -> Key.HOME;
            case "4", "8" -> Key.END;
            case "5" -> Key.PAGE_UP;
            case "6" -> Key.PAGE_DOWN;
            default -> Key.NONE;
        };
    }

    private int utf8(int first) throws IOException {
        int more = Integer.numberOfLeadingZeros(~first << 24) - 1;
        if (more < 1 || more > 3) {
            return Key.NONE;
        }
        int codePoint = first & (0x3F >> more);
        for (int i = 0; i < more; i++) {
            int next = within(SEQUENCE_WAIT_MILLIS);
            if ((next & 0xC0) != 0x80) {
                held = next;
                return Key.NONE;
            }
            codePoint = (codePoint << 6) | (next & 0x3F);
        }
        boolean valid = codePoint >= 0xA0
                && Character.isValidCodePoint(codePoint)
                && Character.getType(codePoint) != Character.SURROGATE;
        return valid ? codePoint : Key.NONE;
    }

    private int within(int millis) throws IOException {
        for (int waited = 0; input.available() == 0; waited += POLL_MILLIS) {
            if (waited >= millis) {
                return ABSENT;
            }
            LockSupport.parkNanos(POLL_MILLIS * 1_000_000L);
        }
        return input.read();
    }
}
