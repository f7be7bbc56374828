package charnel.content.power;

import charnel.content.basic.Element;
import charnel.content.basic.Prose;
import org.jspecify.annotations.Nullable;

/**
 * A power that goes off by itself, at the potency of its bearer's level. One that needs a target is aimed at the other party
 * to the event, and does not go off unless that one is in its reach.
 *
 * @param element for {@code HURT} and {@code SHOT}, only damage of this element
 * @param chance a percent; 0 is always
 * @param cooldown the turns before it can go off again; it never goes off twice in one moment
 * @param message a {@link Sentence} about the bearer and the other party
 */
public record Trigger(
        Event on,
        @Nullable Element element,
        int chance,
        int cooldown,
        @Prose String message,
        Power power) {

    /** What the bearer does, or what befalls it. Those from {@code WAIT} on are the hero's alone. */
    public enum Event {
        /** Its blow or shot lands. */
        HIT,
        /** Its blow or shot misses. */
        MISS,
        /** A blow or shot misses it, or is blocked. */
        DODGE,
        /** A foe hurts it. */
        HURT,
        /** A foe that is not adjacent hurts it. */
        SHOT,
        /** It falls under a third of its hit points. */
        WEAKENED,
        /** A foe gives it a harmful status. */
        AFFLICTED,
        /** It kills. An aimed power falls on the tile where the victim stood. */
        KILL,
        CAST,
        DRINK,
        READ,
        /** The hero waits with a foe in view. The other party is the nearest foe, as for the rest. */
        WAIT,
        /** The hero steps with a foe in view. */
        STEP,
        /** A foe comes into view. */
        SIGHT,
        /** The hero comes to a floor by the stairs. */
        ARRIVE
    }
}
