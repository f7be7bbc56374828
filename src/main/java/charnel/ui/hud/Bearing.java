package charnel.ui.hud;

import charnel.grid.Pos;
import charnel.text.English;
import java.util.ArrayList;
import java.util.List;

/** Where one tile lies from another, in words. */
public final class Bearing {
    private Bearing() {}

    /** As in "2 north and 5 east"; empty for the same tile. */
    public static String of(Pos from, Pos to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        List<String> legs = new ArrayList<>();
        if (dy != 0) {
            legs.add(Math.abs(dy) + (dy < 0 ? " north" : " south"));
        }
        if (dx != 0) {
            legs.add(Math.abs(dx) + (dx < 0 ? " west" : " east"));
        }
        return English.list(legs);
    }
}
