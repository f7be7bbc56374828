package charnel.travel;

import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.protocol.View;
import java.util.Comparator;

/** Where to aim at a foe, so that a blast catches it with its edge if its middle would catch the hero or a friend too. */
public final class SafeAim {
    private static final int WIDEST_BLAST = 2;

    private SafeAim() {}

    /** The foe's own tile, unless a blast there draws a warning and one near it does not. */
    public static Pos at(View view, Aimed aimed, MonsterView foe) {
        Preview direct = view.preview(aimed, foe.pos());
        // A line's area is its path, and at most one tile more that it would set alight.
        boolean spreads = direct.area().size() > direct.path().size() + 1;
        if (direct.warning() == null || !spreads) {
            return foe.pos();
        }
        return foe.pos().square(WIDEST_BLAST).stream()
                .filter(view.floor().size()::contains)
                .filter(tile -> catchesSafely(view.preview(aimed, tile), foe))
                .min(Comparator.comparingInt(foe.pos()::distanceTo))
                .orElse(foe.pos());
    }

    private static boolean catchesSafely(Preview preview, MonsterView foe) {
        return preview.refusal() == null
                && preview.warning() == null
                && preview.odds().stream().anyMatch(odds -> odds.monsterId() == foe.id());
    }
}
