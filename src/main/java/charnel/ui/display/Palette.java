package charnel.ui.display;

import charnel.content.basic.Colour;
import charnel.ui.cell.Ink;
import java.util.Map;

/**
 * What each ink looks like at a depth of colour, once the player's substitutions are made. A theme may give the first
 * sixteen colours any look, so they are never mixed with a ground of ours: 256 colours use fixed ones for both, and
 * fewer use the theme's own ground and text.
 */
@SuppressWarnings("EnumOrdinal") // Colour is declared in the order of the terminal's own sixteen.
public record Palette(ColourDepth depth, Map<Colour, Colour> substitutes) {
    static final int BACKGROUND = 233;

    /** Each colour's place among a terminal's 256, in sight and remembered. */
    private static final int[] LIT = {238, 167, 71, 179, 68, 133, 73, 250, 244, 203, 119, 227, 111, 213, 123, 231};

    private static final int[] REMEMBERED = {236, 88, 22, 94, 24, 53, 23, 59, 238, 131, 65, 101, 60, 96, 66, 244};

    private static final int BRIGHT = 8;

    /** The escape sequence that clears every attribute, and sets the background against which the inks were chosen. */
    String ground() {
        return hasOwnGround() ? "\033[0;48;5;" + BACKGROUND + "m" : "\033[0m";
    }

    /** Whether blanks differ from what the terminal erases to. If not, each selection starts from no attributes. */
    boolean hasOwnGround() {
        return depth == ColourDepth.FULL;
    }

    /** The parameters that select an ink's colour and weight; none for the terminal's own text. */
    String select(Ink ink) {
        boolean dim = ink.mode() == Ink.Mode.DIM;
        return switch (depth) {
            case FULL -> "38;5;" + indexed(ink);
            // Some terminals cannot dim, so what is remembered has a hue too.
            case SIXTEEN, EIGHT -> dim ? "2;36" : themed(colour(ink));
            case NONE -> dim ? "2" : colour(ink).ordinal() > BRIGHT ? "1" : "";
        };
    }

    /** Leaves out what some common ground hides: the greys, dark blue, and bright green, yellow and cyan. */
    private String themed(Colour colour) {
        String bright = depth == ColourDepth.SIXTEEN ? "9" : "1;3";
        return switch (colour) {
            case GREY -> "";
            case WHITE, YELLOW -> "1";
            case BLACK, DARK_GREY -> "2";
            // Plain colour 3 is a pale yellow on white. The Linux console, which has eight, would dim it to grey.
            case BROWN -> depth == ColourDepth.SIXTEEN ? "2;33" : "33";
            case RED, GREEN, MAGENTA, CYAN, LIGHT_GREEN, LIGHT_CYAN -> "3" + colour.ordinal() % BRIGHT;
            case BLUE, LIGHT_BLUE, LIGHT_RED, LIGHT_MAGENTA -> bright + colour.ordinal() % BRIGHT;
        };
    }

    int indexed(Ink ink) {
        return (ink.mode() == Ink.Mode.DIM ? REMEMBERED : LIT)[colour(ink).ordinal()];
    }

    private Colour colour(Ink ink) {
        return substitutes.getOrDefault(ink.colour(), ink.colour());
    }
}
