package charnel.content.floor;

import charnel.content.basic.Definition;
import charnel.content.basic.Place;
import charnel.content.basic.Prose;
import charnel.grid.Size;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A drawn piece of a floor: a ghost vault or a set piece. In its rows a space leaves the floor as it is, and any other
 * glyph is found in its legend, among the standard {@link Mark}s, or as a {@link Terrain}.
 *
 * @param sites where it may appear; with none, anywhere
 * @param frequency its weight among those that may appear
 * @param use how a set piece is used; absent is optional
 */
public record Layout(
        String id,
        @Prose String name,
        @Prose String description,
        List<Site> sites,
        int frequency,
        @Nullable Use use,
        List<String> rows,
        List<Mark> legend)
        implements Definition {
    public static final char BLANK = ' ';

    /** The uses of a set piece that is not left to chance. */
    public enum Use {
        /** Each of its floors has one of the required pieces that name it. */
        REQUIRED,
        /** The whole floor of a duel. */
        ARENA
    }

    /** Floors {@code from} to {@code to} of a branch; 0 sets no limit. */
    public record Site(String branch, int from, int to) {
        public boolean covers(Place place) {
            return branch.equals(place.branch()) && place.number() >= from && (to == 0 || place.number() <= to);
        }
    }

    public Size size() {
        int width = 0;
        for (String row : rows) {
            width = Math.max(width, row.length());
        }
        return new Size(width, rows.size());
    }

    public boolean suits(Place place) {
        for (Site site : sites) {
            if (site.covers(place)) {
                return true;
            }
        }
        return sites.isEmpty();
    }

    /** What a glyph stands for; nothing for a blank or an unknown one. */
    public Optional<Mark> mark(char glyph) {
        for (Mark mark : legend) {
            if (mark.glyph() == glyph) {
                return Optional.of(mark);
            }
        }
        return glyph == BLANK ? Optional.empty() : Mark.standard(glyph);
    }
}
