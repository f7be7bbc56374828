package charnel.content.power;

import charnel.content.basic.Colour;
import charnel.content.basic.Prose;
import charnel.grid.FieldOfView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shape and some effects: what any spell, wand, potion, trap or ability does. It is used at a potency of about 1 to
 * 30: a monster's hit dice, or what the hero's skill makes of it.
 *
 * @param range how far it can be aimed; 0 is the limit of sight
 * @param accuracy rolled against EV; 0 never misses
 * @param affects whom it touches; absent is everyone
 * @param onUser what also happens to the user
 * @param noun what the log says hits: "bolt of fire"
 */
public record Power(
        Shape shape,
        int range,
        int radius,
        int accuracy,
        @Nullable Affects affects,
        List<Effect> effects,
        List<Effect> onUser,
        @Prose @Nullable String noun,
        @Nullable Colour colour) {
    /** Which tiles a power covers. */
    public enum Shape {
        /** The user. */
        SELF,
        /** An adjacent tile. */
        TOUCH,
        /** The first body on a line that it does not miss. */
        DART,
        /** Every body on a line. */
        BOLT,
        /** Flies to the aimed tile or the first body, and bursts over its radius. */
        BALL,
        /** Any tile in sight, and its radius, with no need for a clear line. */
        SMITE,
        /** A quarter-circle in front of the user. */
        CONE,
        /** Its radius around the user, sparing the user. */
        BURST
    }

    /** Whom a power touches, as its user sees them. */
    public enum Affects {
        FOES,
        ALLIES
    }

    /** Effects that simply happen to whoever is on one tile. */
    public static Power direct(List<Effect> effects, String noun) {
        return new Power(Shape.SMITE, 0, 0, 0, null, effects, List.of(), noun, null);
    }

    public boolean needsTarget() {
        return shape != Shape.SELF && shape != Shape.BURST;
    }

    /** Whether it is aimed or summons, and so is worth having ready in a fight. */
    public boolean isForFighting() {
        return needsTarget() || has(Effect.Summon.class);
    }

    /** How far from its user it can be aimed. */
    public int reach() {
        return switch (shape) {
            case SELF -> 0;
            case TOUCH -> 1;
            case BURST -> radius;
            default -> range == 0 ? FieldOfView.RADIUS : range;
        };
    }

    /** Whether it takes its user to the aimed tile, and does nothing else. */
    public boolean isPlainLeap() {
        return effects.size() == 1 && has(Effect.Leap.class);
    }

    public boolean has(Class<? extends Effect> type) {
        for (Effect effect : effects) {
            if (type.isInstance(effect)) {
                return true;
            }
        }
        return false;
    }
}
