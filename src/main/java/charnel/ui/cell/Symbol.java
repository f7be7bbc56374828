package charnel.ui.cell;

import java.util.List;

/**
 * Something drawn one way in ASCII and another in Unicode. Screens write its {@link #code}, and a frame is spelt in a
 * {@link GlyphSet} only when it is finished, so text such as a name is never mistaken for one. The Unicode forms are in
 * the WGL4 set that common monospaced fonts cover, and none has an emoji form.
 */
@SuppressWarnings("EnumOrdinal") // Indexing by ordinal keeps the lookup for each cell fast.
public enum Symbol {
    FLOOR('.', '·'),
    WALL('#', '▒'),
    GLASS(':', '░'),
    CLOSED_DOOR('+', '■'),
    OPEN_DOOR('\'', '□'),
    RUNED_DOOR('=', '≡'),
    DEEP_WATER('{', '≈'),
    TREE('Y', '▲'),
    STATUE('8', 'Ω'),
    FURNITURE('-', 'π'),
    GRAVE('|', '†'),
    SHOP('\\', '∩'),
    STAIRS_UP('<', '≤'),
    STAIRS_DOWN('>', '≥'),
    CLOUD(';', '§'),
    BAR_FULL('#', '■'),
    BAR_LOST('-', '□'),
    BAR_EMPTY('.', '·'),
    BLOCK('#', '█'),
    RULE('-', '─'),
    DIVIDER('|', '│'),
    JUNCTION('+', '┴');

    /** The first of 32 code points that Unicode keeps for a program's inner use. Cleaned text never holds them. */
    private static final char FIRST_CODE = '\uFDD0';

    private static final List<Symbol> ALL = List.of(values());

    private final char ascii;
    private final char unicode;

    Symbol(char ascii, char unicode) {
        this.ascii = ascii;
        this.unicode = unicode;
    }

    /** What stands for it in text and on a canvas. */
    public char code() {
        return (char) (FIRST_CODE + ordinal());
    }

    public String times(int count) {
        return String.valueOf(code()).repeat(count);
    }

    public char in(GlyphSet glyphs) {
        return glyphs == GlyphSet.ASCII ? ascii : unicode;
    }

    static boolean isCode(int glyph) {
        return glyph >= FIRST_CODE && glyph < FIRST_CODE + ALL.size();
    }

    static Symbol ofCode(int code) {
        return ALL.get(code - FIRST_CODE);
    }
}
