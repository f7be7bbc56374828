package charnel.ui.cell;

import java.util.Arrays;

/** One frame: a character and an ink for each cell, and where the cursor is. */
public final class Canvas {
    /** Fills the cell that the right half of a wide character covers. */
    public static final int COVERED = 0;

    /** A cell is its code point, with its ink's index above it, so that whole rows compare at once. */
    private static final int INK_SHIFT = 24;

    private static final int GLYPH_MASK = (1 << INK_SHIFT) - 1;
    private static final int BLANK = ' ' | (Ink.TEXT.index() << INK_SHIFT);

    private final int width;
    private final int height;
    private final int[] cells;
    private int cursor;
    private boolean cutOff;

    public Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        cells = new int[width * height];
        clear();
    }

    public void clear() {
        Arrays.fill(cells, BLANK);
        cursor = 0;
        cutOff = false;
    }

    /** Finishes the frame, by giving each {@link Symbol} its character. */
    public void spell(GlyphSet glyphs) {
        for (int at = 0; at < cells.length; at++) {
            int glyph = cells[at] & GLYPH_MASK;
            if (Symbol.isCode(glyph)) {
                cells[at] += Symbol.ofCode(glyph).in(glyphs) - glyph;
            }
        }
    }

    public Pane pane() {
        return new Pane(this, 0, 0, width, height);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int glyph(int x, int y) {
        return cells[y * width + x] & GLYPH_MASK;
    }

    public Ink ink(int x, int y) {
        return Ink.ALL.get(cells[y * width + x] >>> INK_SHIFT);
    }

    public int cursorX() {
        return cursor % width;
    }

    public int cursorY() {
        return cursor / width;
    }

    /** Whether any text was written past the edge of its pane. */
    public boolean isCutOff() {
        return cutOff;
    }

    public String row(int y) {
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < width; x++) {
            if (glyph(x, y) != COVERED) {
                row.appendCodePoint(glyph(x, y));
            }
        }
        return row.toString().stripTrailing();
    }

    /** The rows that are not empty, as a page. */
    public Page page() {
        Page page = new Page(width);
        for (int y = 0; y < height; y++) {
            Text line = new Text();
            for (int x = 0; x < width; x++) {
                if (glyph(x, y) != COVERED) {
                    line.and(Character.toString(glyph(x, y)), ink(x, y));
                }
            }
            if (rowEnd(y) > 0) {
                page.add(line);
            }
        }
        return page;
    }

    public boolean isBlank(int x, int y) {
        return cells[y * width + x] == BLANK;
    }

    /** The column after the last thing in a row. */
    public int rowEnd(int y) {
        int end = width;
        while (end > 0 && cells[y * width + end - 1] == BLANK) {
            end--;
        }
        return end;
    }

    /** Compares with a frame of the same size, as does {@link #sameRow}. */
    public boolean sameCell(Canvas other, int x, int y) {
        return cells[y * width + x] == other.cells[y * width + x];
    }

    public boolean sameRow(int y, Canvas other, int otherY) {
        return Arrays.equals(cells, y * width, (y + 1) * width, other.cells, otherY * width, (otherY + 1) * width);
    }

    public void copyFrom(Canvas other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
    }

    public void copyRow(int y, Canvas other) {
        System.arraycopy(other.cells, y * width, cells, y * width, width);
    }

    /** Moves the rows from {@code top} to {@code bottom} up, leaving blank ones under them. */
    public void scroll(int top, int bottom, int rows) {
        System.arraycopy(cells, (top + rows) * width, cells, top * width, (bottom + 1 - top - rows) * width);
        Arrays.fill(cells, (bottom + 1 - rows) * width, (bottom + 1) * width, BLANK);
    }

    void put(int x, int y, int glyph, Ink ink) {
        int at = y * width + x;
        if ((cells[at] & GLYPH_MASK) == COVERED && glyph != COVERED) {
            cells[at - 1] = BLANK;
        }
        if (x + 1 < width && (cells[at + 1] & GLYPH_MASK) == COVERED) {
            cells[at + 1] = BLANK;
        }
        // Blanks all look alike, and so need never be sent again for a change of ink.
        cells[at] = glyph == ' ' && ink.mode() != Ink.Mode.REVERSED ? BLANK : glyph | (ink.index() << INK_SHIFT);
    }

    void moveCursor(int x, int y) {
        cursor = y * width + x;
    }

    void noteCutOff() {
        cutOff = true;
    }
}
