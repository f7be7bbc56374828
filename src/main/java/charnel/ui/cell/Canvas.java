package charnel.ui.cell;

import java.util.Arrays;

/** One frame: a character and an ink for each cell, and where the cursor is. */
public final class Canvas {
    /** Fills the cell that the right half of a wide character covers. */
    public static final int COVERED = 0;

    private final int width;
    private final int height;
    private final int[] glyphs;
    private final Ink[] inks;
    private int cursor;
    private boolean cutOff;

    public Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        glyphs = new int[width * height];
        inks = new Ink[width * height];
        clear();
    }

    public void clear() {
        Arrays.fill(glyphs, ' ');
        Arrays.fill(inks, Ink.TEXT);
        cursor = 0;
        cutOff = false;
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
        return glyphs[y * width + x];
    }

    public Ink ink(int x, int y) {
        return inks[y * width + x];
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

    /** Its rows, to be set among other text. */
    public Page page() {
        Page page = new Page(width);
        for (int y = 0; y < height; y++) {
            Text line = new Text();
            for (int x = 0; x < width; x++) {
                if (glyph(x, y) != COVERED) {
                    line.and(Character.toString(glyph(x, y)), ink(x, y));
                }
            }
            page.add(line);
        }
        return page;
    }

    /** Takes one cell from a frame of the same size, and says whether it differed. */
    public boolean copy(Canvas from, int x, int y) {
        int at = y * width + x;
        if (glyphs[at] == from.glyphs[at] && inks[at].equals(from.inks[at])) {
            return false;
        }
        glyphs[at] = from.glyphs[at];
        inks[at] = from.inks[at];
        return true;
    }

    void put(int x, int y, int glyph, Ink ink) {
        int at = y * width + x;
        if (glyphs[at] == COVERED && glyph != COVERED) {
            glyphs[at - 1] = ' ';
        }
        if (x + 1 < width && glyphs[at + 1] == COVERED) {
            glyphs[at + 1] = ' ';
        }
        glyphs[at] = glyph;
        // Blanks all look alike, and so need never be sent again for a change of ink.
        inks[at] = glyph == ' ' && ink.mode() != Ink.Mode.REVERSED ? Ink.TEXT : ink;
    }

    void moveCursor(int x, int y) {
        cursor = y * width + x;
    }

    void noteCutOff() {
        cutOff = true;
    }
}
