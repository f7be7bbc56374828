package charnel.protocol;

import charnel.content.basic.Colour;
import charnel.grid.Pos;

/**
 * Something fixed that is worth finding again.
 *
 * @param name with no article: "staircase to the Lair", "Mira's remains"
 * @param subject for stairs the place, for an altar the god's id, for a trap its id, for the dead their bones' id
 * @param detail a line more, such as an epitaph; may be empty
 * @param digging the turns of {@link Command.Dig} that it would take now; 0 when there is nothing to dig
 */
public record Landmark(Kind kind, Pos pos, String name, String subject, String detail, Colour colour, int digging) {
    public static final char REMAINS_GLYPH = '%';
    public static final char STAIN_GLYPH = '3';

    /** A {@code SEAL} is an unopened runed door, or either transporter. */
    public enum Kind {
        STAIRS,
        ALTAR,
        SHOP,
        TRAP,
        SEAL,
        GRAVE,
        REMAINS,
        /** Where an awaited ghost waits. */
        RESTING_PLACE,
        /** Where someone else died. */
        STAIN
    }
}
