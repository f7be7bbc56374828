package charnel.content.floor;

import charnel.content.basic.Terrain;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one glyph of a {@link Layout} stands for.
 *
 * @param terrain absent is floor
 * @param monster the id of a monster that stands here
 * @param tougher for a guard, how many floors deeper it comes from
 * @param item the id of an item that lies here
 * @param leadsTo for stairs down, the branch that they enter
 */
public record Mark(
        char glyph,
        @Nullable Terrain terrain,
        @Nullable Occupant occupant,
        @Nullable String monster,
        int tougher,
        @Nullable Prize prize,
        @Nullable String item,
        @Nullable String leadsTo) {
    /** Grass and shops have letters, since JSON would escape their own glyphs and skew the drawing. */
    private static final List<Mark> STANDARD = List.of(
            of('v', Terrain.GRASS),
            of('S', Terrain.SHOP),
            of('W', Occupant.GHOST, 0),
            of('w', Occupant.COMPANION, 0),
            of('m', Occupant.GUARD, 0),
            of('M', Occupant.GUARD, 3),
            of('$', Prize.GOLD),
            of('!', Prize.ITEM),
            of('*', Prize.FINE),
            of('&', Prize.ARTEFACT));

    /** Who stands on a tile, when the layout does not name them. */
    public enum Occupant {
        /** A ghost drawn from the pool, or the Keeper. */
        GHOST,
        /** A ghost that came along with another, if any did. */
        COMPANION,
        /** A monster of the floor. */
        GUARD
    }

    /** Random loot. */
    public enum Prize {
        GOLD,
        ITEM,
        FINE,
        ARTEFACT
    }

    static Optional<Mark> standard(char glyph) {
        for (Mark mark : STANDARD) {
            if (mark.glyph == glyph) {
                return Optional.of(mark);
            }
        }
        return Terrain.ofGlyph(glyph).map(terrain -> of(glyph, terrain));
    }

    private static Mark of(char glyph, Terrain terrain) {
        return new Mark(glyph, terrain, null, null, 0, null, null, null);
    }

    private static Mark of(char glyph, Occupant occupant, int tougher) {
        return new Mark(glyph, null, occupant, null, tougher, null, null, null);
    }

    private static Mark of(char glyph, Prize prize) {
        return new Mark(glyph, null, null, null, 0, prize, null, null);
    }

    public Terrain ground() {
        return terrain == null ? Terrain.FLOOR : terrain;
    }

    /** Whether anyone stands or anything lies here. */
    public boolean holdsSomething() {
        return occupant != null || monster != null || prize != null || item != null;
    }
}
