package charnel.ui.options;

import charnel.content.basic.Colour;
import charnel.content.basic.ItemCategory;
import charnel.ui.cell.GlyphSet;
import charnel.ui.display.ColourDepth;
import charnel.ui.display.Palette;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The player's preferences. Only {@link OptionsFile} sets them. */
public final class Options {
    final Keymap keys = new Keymap();
    final ScreenKeys screenKeys = new ScreenKeys(keys);
    final Map<Colour, Colour> substitutes = new EnumMap<>(Colour.class);
    final List<String> problems = new ArrayList<>();
    final Set<ItemCategory> pickUp = EnumSet.of(
            ItemCategory.POTION,
            ItemCategory.SCROLL,
            ItemCategory.WAND,
            ItemCategory.TOOL,
            ItemCategory.RING,
            ItemCategory.AMULET,
            ItemCategory.BOOK);

    @Nullable
    ColourDepth depth;

    GlyphSet glyphs = GlyphSet.ASCII;
    boolean hints = true;
    boolean hintRow = true;
    boolean animation = true;
    boolean mouse = true;
    int hpWarning = 30;
    int fightStop = 50;
    int travelDelay;

    public Keymap keys() {
        return keys;
    }

    public ScreenKeys screenKeys() {
        return screenKeys;
    }

    public boolean mouse() {
        return mouse;
    }

    /** {@code detected} serves unless the file names a depth. */
    public Palette palette(ColourDepth detected) {
        return new Palette(depth == null ? detected : depth, substitutes);
    }

    public GlyphSet glyphs() {
        return glyphs;
    }

    /** What exploring picks up. */
    public Set<ItemCategory> pickUp() {
        return pickUp;
    }

    public boolean hints() {
        return hints;
    }

    public boolean hintRow() {
        return hintRow;
    }

    public boolean animation() {
        return animation;
    }

    /** The percent of hit points at or under which taking damage gives a warning. */
    public int hpWarning() {
        return hpWarning;
    }

    /** The percent of hit points at or under which fight-nearest refuses. */
    public int fightStop() {
        return fightStop;
    }

    /** The milliseconds for which each step of a journey is shown; with 0, only its end is. */
    public int travelDelay() {
        return travelDelay;
    }

    /** The lines of the file that were passed over, and why. */
    public List<String> problems() {
        return problems;
    }
}
