package charnel.judge;

/** What an effect is good for. */
public enum Purpose {
    /** Hurts or hinders whoever it touches. */
    ATTACK,
    SUMMON,
    RAISE,
    EMPOWER,
    HEAL,
    CURE,
    RESTORE_MAGIC,
    BLINK,
    TELEPORT,
    /** Takes the user to the aimed tile. */
    LEAP,
    PUSH,
    PULL,
    SWAP,
    TRANSFORM,
    SPOIL_GROUND,
    /** Breaks sight, and does no harm. */
    CONCEAL,
    ROUSE,
    /** Does lasting good, so there is no reason to keep it. */
    IMPROVE,
    IDENTIFY,
    UNCURSE,
    RECHARGE,
    LAY_TO_REST,
    /** Of no use in a fight, and of no lasting good. */
    OTHER;

    /** Whether it is a good that is done to the body it touches, and so is the user's only when aimed at the user. */
    boolean isBenefit() {
        return this == EMPOWER || this == HEAL || this == CURE || this == BLINK || this == TELEPORT;
    }
}
