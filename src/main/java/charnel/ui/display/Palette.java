package charnel.ui.display;

import charnel.content.basic.Colour;
import charnel.ui.cell.Ink;
import java.util.Map;

/** What each ink looks like at a depth of colour, once the player's substitutions are made. */
@SuppressWarnings("EnumOrdinal") // Colour is declared in the order of the terminal's own sixteen.
public record Palette(ColourDepth depth, Map<Colour, Colour> substitutes) {
    static final int BACKGROUND = 233;

    /** Each colour's place among a terminal's 256, in sight and remembered. */
    private static final int[] LIT = {238, 167, 71, 179, 68, 133, 73, 250, 244, 203, 119, 227, 111, 213, 123, 231};

    private static final int[] REMEMBERED = {236, 88, 22, 94, 24, 53, 23, 240, 238, 131, 65, 101, 60, 96, 66, 244};

    private static final int BRIGHT = 8;

    /** The escape sequence that clears every attribute, and sets the background against which the inks were chosen. */
    String ground() {
        return switch (depth) {
            case NONE -> "\033[0m";
            case EIGHT, SIXTEEN -> "\033[0;40m";
            case FULL -> "\033[0;48;5;" + BACKGROUND + "m";
        };
    }

    /** The parameters that select an ink's colour or weight. */
    String select(Ink ink) {
        boolean dim = ink.mode() == Ink.Mode.DIM;
        int number = colour(ink).ordinal();
        boolean dark = dim || number % BRIGHT == 0;
        return switch (depth) {
            // Most of a frame is grey or white, whose basic codes are half as long, and alike in every theme.
            case FULL ->
                !dim && number % BRIGHT == BRIGHT - 1 ? (number < BRIGHT ? "37" : "97") : "38;5;" + indexed(ink);
            case SIXTEEN -> dark ? "90" : (number < BRIGHT ? "3" : "9") + number % BRIGHT;
            // Bold black is often invisible, so what is dark is blue, or cyan where it has to be read.
            case EIGHT -> dim ? "22;34" : dark ? "22;36" : (number < BRIGHT ? "22;3" : "1;3") + number % BRIGHT;
            case NONE -> dim ? "22;2" : number > BRIGHT ? "22;1" : "22";
        };
    }

    int indexed(Ink ink) {
        return (ink.mode() == Ink.Mode.DIM ? REMEMBERED : LIT)[colour(ink).ordinal()];
    }

    private Colour colour(Ink ink) {
        return substitutes.getOrDefault(ink.colour(), ink.colour());
    }
}
