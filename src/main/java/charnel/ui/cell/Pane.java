package charnel.ui.cell;

import charnel.text.Wrap;
import java.util.List;

/** A rectangle of a canvas, with coordinates of its own. Nothing drawn through it lands outside. */
public final class Pane {
    private final Canvas canvas;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    Pane(Canvas canvas, int left, int top, int width, int height) {
        this.canvas = canvas;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Pane part(int x, int y, int partWidth, int partHeight) {
        return new Pane(canvas, left + x, top + y, Math.min(partWidth, width - x), Math.min(partHeight, height - y));
    }

    /** A column of at most this width, down the middle. */
    public Pane centred(int most) {
        return part(Math.max(0, (width - most) / 2), 0, most, height);
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** Whether a cell of the whole canvas lies in one of this pane's rows. */
    public boolean rowHolds(int y, int canvasX, int canvasY) {
        return canvasY == top + y && contains(canvasX - left, y);
    }

    /** Draws a narrow character, or nothing if the cell is outside, as most of a map is. */
    public void put(int x, int y, int glyph, Ink ink) {
        if (contains(x, y)) {
            canvas.put(left + x, top + y, printable(glyph), ink);
        }
    }

    public int glyph(int x, int y) {
        return contains(x, y) ? canvas.glyph(left + x, top + y) : ' ';
    }

    /** Writes text, and returns the column after it. */
    public int write(int x, int y, Text text) {
        int column = x;
        for (int i = 0; i < text.runs(); i++) {
            column = write(column, y, text.run(i), text.ink(i));
        }
        return column;
    }

    /** Writes words, and returns the column after them. */
    public int write(int x, int y, String words, Ink ink) {
        int column = x;
        int at = 0;
        while (at < words.length()) {
            int glyph = words.codePointAt(at);
            at += Character.charCount(glyph);
            int columns = Wrap.columns(glyph);
            if (columns == 0) {
                continue;
            }
            if (contains(column, y) && column + columns <= width) {
                canvas.put(left + column, top + y, printable(glyph), ink);
                if (columns == 2) {
                    canvas.put(left + column + 1, top + y, Canvas.COVERED, ink);
                }
            } else if (glyph != ' ') {
                canvas.noteCutOff();
            }
            column += columns;
        }
        return column;
    }

    public void writeRight(int y, Text text) {
        write(width - text.width(), y, text);
    }

    public void writeCentred(int y, Text text) {
        write((width - text.width()) / 2, y, text);
    }

    public void writeAll(int x, int y, List<Text> lines) {
        for (int i = 0; i < lines.size(); i++) {
            write(x, y + i, lines.get(i));
        }
    }

    public void rule(int y) {
        for (int x = 0; x < width; x++) {
            put(x, y, Symbol.RULE.code(), Ink.FAINT);
        }
    }

    /** Puts the terminal's own cursor here, which is where a screen reader looks. */
    public void focus(int x, int y) {
        if (contains(x, y)) {
            canvas.moveCursor(left + x, top + y);
        }
    }

    /** The last guard against outside text: no control character reaches a terminal. */
    private static int printable(int glyph) {
        return Character.isISOControl(glyph) ? '?' : glyph;
    }
}
