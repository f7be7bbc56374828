package charnel.bones;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The whole level at the moment of death, without the hero or any ghost.
 *
 * @param rows the terrain, one glyph a tile
 * @param lingered where the hero spent most time
 */
public record Deathplace(
        List<String> rows,
        Spot fell,
        List<Spot> lingered,
        List<Creature> monsters,
        List<Lying> items,
        List<Fixture> features,
        @Nullable Enclosure vault) {
    /** A tile. */
    public record Spot(int x, int y) {}

    /** A monster, and whether it dealt the last blow. */
    public record Creature(String monster, int x, int y, int hp, boolean killer) {}

    /** An item on the ground. */
    public record Lying(int x, int y, Belonging item) {}

    /** What a staircase leads to, whose altar or which trap a tile holds, or the bones id of a companion whose remains lie on it. */
    public record Fixture(int x, int y, String subject) {}

    /** A ghost vault. {@code gate} is its runed door or outer transporter, and {@code landing} the inner one. */
    public record Enclosure(
            String layout,
            List<Spot> inside,
            Spot gate,
            @Nullable Spot landing,
            boolean opened) {}
}
