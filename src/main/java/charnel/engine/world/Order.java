package charnel.engine.world;

import charnel.grid.Pos;
import org.jspecify.annotations.Nullable;

/**
 * What an ally has been told to do.
 *
 * @param target the id of the foe to attack
 * @param post the tile to hold
 */
public record Order(Kind kind, int target, @Nullable Pos post) {
    public static final Order FOLLOW = new Order(Kind.FOLLOW, Actor.NOBODY, null);

    /** Waiting and falling back are both {@code HOLD}, and differ only in the post. */
    public enum Kind {
        ATTACK,
        FOLLOW,
        HOLD
    }

    public static Order attack(Actor foe) {
        return new Order(Kind.ATTACK, foe.id, null);
    }

    public static Order hold(Pos post) {
        return new Order(Kind.HOLD, Actor.NOBODY, post);
    }
}
