package charnel.travel;

import charnel.protocol.Landmark;
import charnel.protocol.View;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes to the nearest of some landmarks. It chooses once it is out of any vault, from inside which none can be reached. */
final class NearestTrip implements TravelTask {
    private final View view;
    private final Walker walker;
    private final List<Landmark> marks;
    private @Nullable Trip trip;

    NearestTrip(View view, Walker walker, List<Landmark> marks) {
        this.view = view;
        this.walker = walker;
        this.marks = marks;
    }

    @Override
    public Step next() {
        if (trip == null) {
            if (VaultExit.isNeeded(view)) {
                return VaultExit.step(view, walker);
            }
            Landmark nearest = Collections.min(marks, Comparator.comparingInt(this::stepsTo));
            trip = new Trip(view, walker, view.floor().place(), nearest.pos());
        }
        return trip.next();
    }

    private int stepsTo(Landmark mark) {
        return walker.route(Goal.at(mark.pos(), view.floor().size()))
                .map(Route::length)
                .orElse(Integer.MAX_VALUE);
    }
}
