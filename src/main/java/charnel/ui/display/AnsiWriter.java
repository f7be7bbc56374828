package charnel.ui.display;

import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import java.nio.charset.StandardCharsets;

/** Writes the escape sequences of one frame, knowing where the terminal's cursor is and which ink it holds. */
final class AnsiWriter {
    private static final String CSI = "\033[";
    private static final int UNKNOWN = -1;

    /** Down one row, in the same column. A line feed would be given a carriage return. */
    private static final String INDEX = "\033D";

    private static final String REVERSE_INDEX = "\033M";

    private final Palette palette;
    private final String[] selectors = new String[Ink.ALL.size()];
    private final StringBuilder out = new StringBuilder();
    private String selected = "";
    private Ink held = Ink.TEXT;
    private boolean reversed;
    private int width;
    private int x;
    private int y;

    AnsiWriter(Palette palette) {
        this.palette = palette;
        for (Ink ink : Ink.ALL) {
            selectors[ink.index()] = palette.select(ink);
        }
    }

    void clearScreen(int screenWidth) {
        out.append(palette.ground()).append(CSI).append("2J");
        width = screenWidth;
        selected = "";
        reversed = false;
        y = UNKNOWN;
    }

    /** Blanks the rest of the row. Not every terminal erases to a ground of ours. */
    void clearToEnd() {
        unreverse();
        out.append(CSI).append('K');
    }

    /** Moves the rows from {@code top} to {@code bottom} up, leaving blank ones under them for {@code fill} to draw. */
    void scroll(int top, int bottom, int rows, Runnable fill) {
        unreverse();
        out.append(CSI)
                .append(top + 1)
                .append(';')
                .append(bottom + 1)
                .append('r')
                .append(CSI)
                .append(bottom + 1)
                .append('H')
                .append(INDEX.repeat(rows));
        x = 0;
        y = bottom;
        fill.run();
        out.append(CSI).append('r');
        y = UNKNOWN;
    }

    /** By the shortest of the sequences that every terminal knows. */
    void moveTo(int toX, int toY) {
        int start = out.length();
        if (y != UNKNOWN) {
            step(toY - y, INDEX, 'B', REVERSE_INDEX, 'A');
            step(toX - x, CSI + 'C', 'C', "\b", 'D');
        }
        int absolute = CSI.length() + digits(toY + 1) + (toX == 0 ? 1 : digits(toX + 1) + 2);
        if (y == UNKNOWN || out.length() - start >= absolute) {
            out.setLength(start);
            out.append(CSI).append(toY + 1);
            if (toX > 0) {
                out.append(';').append(toX + 1);
            }
            out.append('H');
        }
        x = toX;
        y = toY;
    }

    /** Moves along one axis, by repeating a single step or by a counted one. */
    private void step(int distance, String onward, char countedOnward, String back, char countedBack) {
        String single = distance > 0 ? onward : back;
        int count = Math.abs(distance);
        if (count * single.length() <= CSI.length() + 2) {
            out.append(single.repeat(count));
        } else {
            out.append(CSI).append(count).append(distance > 0 ? countedOnward : countedBack);
        }
    }

    private static int digits(int number) {
        return number < 10 ? 1 : number < 100 ? 2 : 3;
    }

    /** The ink of the last thing written, which costs nothing to go on with. */
    Ink held() {
        return held;
    }

    /** Whether a cell could be written without changing ink. */
    boolean holds(int glyph, Ink ink) {
        return reversed == (ink.mode() == Ink.Mode.REVERSED)
                && ((glyph == ' ' && !reversed) || selected.equals(selectors[ink.index()]));
    }

    void write(int glyph, Ink ink) {
        if (!holds(glyph, ink)) {
            select(ink);
        }
        out.appendCodePoint(glyph);
        x += Wrap.columns(glyph);
        if (x >= width) {
            y = UNKNOWN;
        }
    }

    /** Gives what has been written, and starts again. */
    byte[] take() {
        byte[] bytes = out.toString().getBytes(StandardCharsets.UTF_8);
        out.setLength(0);
        return bytes;
    }

    private void unreverse() {
        if (reversed) {
            select(Ink.TEXT);
        }
    }

    private void select(Ink ink) {
        boolean reverse = ink.mode() == Ink.Mode.REVERSED;
        selected = selectors[ink.index()];
        out.append(CSI);
        if (palette.hasOwnGround()) {
            out.append(reverse == reversed ? "" : reverse ? "7;" : "27;");
        } else {
            // An empty parameter is 0, which clears every attribute.
            out.append(reverse ? ";7" : "").append(selected.isEmpty() ? "" : ";");
        }
        out.append(selected).append('m');
        reversed = reverse;
        held = ink;
    }
}
