package charnel.ui.search;

import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.protocol.View;
import charnel.travel.Remoteness;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.Row;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the player knows of, and where it is.
 *
 * @param pos absent when only its floor is known
 * @param words what else it can be found by, beside its label
 */
record Finding(Place place, @Nullable Pos pos, Text label, String words, Supplier<Page> description) {
    private static final int PLACE_WIDTH = 12;

    /** Each word must be part of its label or its other words, or else be its place. The words are in lower case. */
    boolean matches(List<String> wanted) {
        String all = (label + " " + words).toLowerCase(Locale.ROOT);
        return wanted.stream().allMatch(word -> all.contains(word) || word.equalsIgnoreCase(place.toString()));
    }

    /** A row that travels there. */
    Row row(int key, Playthrough play) {
        return Row.of(key, Text.of(place + " ", Ink.LABEL).tab(PLACE_WIDTH).and(label), () -> play.travelTo(place, pos))
                .explained(description);
    }

    static Comparator<Finding> nearestFirst(View view) {
        Remoteness remoteness = new Remoteness(view);
        return Comparator.comparing(finding -> remoteness.to(finding.place, finding.pos));
    }
}
