package charnel.protocol;

import charnel.content.basic.Place;
import charnel.ghost.Wish;
import charnel.grid.Pos;
import org.jspecify.annotations.Nullable;

/**
 * A wish that a ghost has told.
 *
 * @param terms a sentence on what granting it takes from here
 * @param floor where a keepsake must go
 * @param goal the tile to which the ghost must be walked, or by which the watch must be kept
 * @param deferred the ghost has come up from a deeper floor, and this can be taken up only there
 * @param letFall the ghost was destroyed in the hero's care
 */
public record WishView(
        Wish wish,
        State state,
        String terms,
        @Nullable Place floor,
        @Nullable Pos goal,
        boolean deferred,
        boolean letFall) {

    /** The most steps from the goal that still count as being there. */
    public static final int NEAR = 2;

    /** How a wish stands. */
    public enum State {
        TOLD,
        TAKEN_UP,
        GRANTED,
        FAILED
    }
}
