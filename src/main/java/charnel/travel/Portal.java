package charnel.travel;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** A way that is open for some turns more. */
public record Portal(Branch branch, Pos pos, int turnsLeft) {
    /** Those that stand open on a floor, the first to close first. */
    public static List<Portal> on(View view, FloorView floor) {
        List<Portal> open = new ArrayList<>();
        for (Landmark mark : floor.hasPortal() ? floor.landmarks() : List.<Landmark>of()) {
            int left = floor.closesIn(mark.pos()).orElse(0);
            if (left > 0 && mark.kind() == Landmark.Kind.STAIRS) {
                open.add(new Portal(view.catalogue().branch(Place.parse(mark.subject())), mark.pos(), left));
            }
        }
        open.sort(Comparator.comparingInt(Portal::turnsLeft));
        return open;
    }

    /** Unseen tiles are hoped to be open. The first step is always onto a seen one, and each step sees more. */
    public Optional<Route> hopedRoute(View view, Walker walker) {
        FloorView floor = view.floor();
        IntPredicate known = walker.steppable();
        return Route.find(
                floor.size(),
                view.hero().pos(),
                tile -> floor.terrain(tile) == Terrain.UNSEEN || known.test(tile),
                Goal.at(pos, floor.size()));
    }
}
