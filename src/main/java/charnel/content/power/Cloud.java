package charnel.content.power;

import charnel.content.basic.Colour;
import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import java.util.List;

/**
 * Something that hangs over a tile.
 *
 * @param effects happen each turn to whoever is in it
 * @param fire it spreads over what burns; burning terrain gives off the first such cloud
 */
public record Cloud(
        String id,
        @Prose String name,
        @Prose String description,
        Colour colour,
        List<Effect> effects,
        boolean opaque,
        boolean fire)
        implements Definition {
    public static final char GLYPH = ';';
}
