package charnel.host;

import java.io.OutputStream;
import java.util.Arrays;

/** The text that a terminal would show, without its colours. It is cheap enough to keep for hundreds of sessions. */
final class TextScreen extends OutputStream {
    private static final int WIDTH = 80;
    private static final int HEIGHT = 24;

    private final char[][] rows = new char[HEIGHT][WIDTH];
    private final StringBuilder sequence = new StringBuilder();
    private int x;
    private int y;
    private int top;
    private int bottom = HEIGHT - 1;

    TextScreen() {
        clear();
    }

    /** Any character that is not ASCII shows as a question mark. */
    @Override
    public synchronized void write(int signed) {
        int next = signed & 0xff;
        if (next == '\033' || !sequence.isEmpty()) {
            escape((char) next);
        } else if (next == '\b') {
            x = Math.max(0, x - 1);
        } else if (next == '\r') {
            x = 0;
        } else if (next == '\n') {
            down();
        } else if (next >= ' ' && (next < 0x80 || next >= 0xc0)) {
            rows[y][Math.min(x++, WIDTH - 1)] = next < 0x80 ? (char) next : '?';
        }
    }

    private void escape(char next) {
        sequence.append(next);
        if (sequence.length() == 2 && next != '[') {
            if (next == 'M') {
                y--;
            } else {
                down();
            }
            sequence.setLength(0);
        } else if (sequence.length() > 2 && Character.isLetter(next)) {
            if (next != 'm' && sequence.charAt(2) != '?') {
                control(next, sequence.substring(2, sequence.length() - 1).split(";", -1));
            }
            sequence.setLength(0);
        }
    }

    private void control(char command, String[] numbers) {
        int first = numbers[0].isEmpty() ? 1 : Integer.parseInt(numbers[0]);
        int second = numbers.length > 1 ? Integer.parseInt(numbers[1]) : 0;
        switch (command) {
            case 'A' -> y -= first;
            case 'B' -> y += first;
            case 'C' -> x += first;
            case 'D' -> x -= first;
            case 'H' -> {
                y = first - 1;
                x = Math.max(0, second - 1);
            }
            case 'J' -> clear();
            case 'K' -> Arrays.fill(rows[y], Math.min(x, WIDTH), WIDTH, ' ');
            case 'r' -> {
                top = first - 1;
                bottom = (second == 0 ? HEIGHT : second) - 1;
                x = 0;
                y = 0;
            }
            default -> throw new IllegalStateException("unexpected control " + command);
        }
    }

    private void down() {
        if (y != bottom) {
            y++;
            return;
        }
        char[] gone = rows[top];
        System.arraycopy(rows, top + 1, rows, top, bottom - top);
        Arrays.fill(gone, ' ');
        rows[bottom] = gone;
    }

    private void clear() {
        for (char[] row : rows) {
            Arrays.fill(row, ' ');
        }
    }

    @Override
    public synchronized String toString() {
        StringBuilder text = new StringBuilder((WIDTH + 1) * HEIGHT);
        for (char[] row : rows) {
            text.append(row).append('\n');
        }
        return text.toString();
    }
}
