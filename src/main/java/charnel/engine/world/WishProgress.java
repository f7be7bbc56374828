package charnel.engine.world;

import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.protocol.WishView;
import org.jspecify.annotations.Nullable;

/** A wish that has been told in this game, and how far it has come. */
public final class WishProgress {
    /** The id of its kind. */
    public final String kind;

    public WishView.State state = WishView.State.TOLD;

    /** Where a keepsake must go. */
    public @Nullable Place floor;

    /** Where the ghost must be walked to. */
    public @Nullable Pos goal;

    /** The id of the kind of monster that was called up to be killed. */
    public @Nullable String quarry;

    /** The turns of a vigil that have been kept. */
    public int turns;

    /** How long the hero has now been away from a vigil. */
    public int turnsAway;

    public WishProgress(String kind) {
        this.kind = kind;
    }

    /** The ghost fell while the hero was its escort. Burying it earns nothing, or that would be the easy way to a bequest. */
    public boolean letFall;

    public boolean isOpen() {
        return state == WishView.State.TOLD || state == WishView.State.TAKEN_UP;
    }
}
