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

    private final Palette palette;
    private final String[] selectors = new String[Ink.ALL.size()];
    private final StringBuilder out = new StringBuilder();
    private String selected = "";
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

    /** Blanks the rest of the row, with our background wherever the terminal erases in colour. */
    void clearToEnd() {
        unreverse();
        out.append(CSI).append('K');
    }

    /** Moves the rows from {@code top} to {@code bottom} up, leaving blank ones under them. */
    void scroll(int top, int bottom, int rows) {
        unreverse();
        out.append(CSI)
                .append(top + 1)
                .append(';')
                .append(bottom + 1)
                .append('r')
                .append(CSI)
                .append(bottom + 1)
                .append('H')
                .append(INDEX.repeat(rows))
                .append(CSI)
                .append('r');
        y = UNKNOWN;
    }

    /** By the shortest of the sequences that every terminal knows. */
    void moveTo(int toX, int toY) {
        int right = toX - x;
        boolean below = y != UNKNOWN && toY == y + 1 && right <= 0 && right > -4;
        if (below) {
            out.append(INDEX);
        }
        if (toY != y && !below) {
            out.append(CSI).append(toY + 1).append(';').append(toX + 1).append('H');
        } else if (right <= 0 && right > -4) {
            out.append("\b".repeat(-right));
        } else {
            out.append(CSI).append(Math.abs(right)).append(right > 0 ? 'C' : 'D');
        }
        x = toX;
        y = toY;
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
        out.append(CSI);
        if (reversed != (ink.mode() == Ink.Mode.REVERSED)) {
            reversed = !reversed;
            out.append(reversed ? "7;" : "27;");
        }
        selected = selectors[ink.index()];
        out.append(selected).append('m');
    }
}
