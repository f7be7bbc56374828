package charnel.content.creature;

/** What the hero does that gods judge, and that shapes a ghost's temperament. */
public enum Deed {
    KILL_LIVING,
    KILL_UNHOLY,
    KILL_CASTER,
    KILL_IN_MELEE,
    KILL_BY_MAGIC,
    KILL_BY_ALLY,
    KILL_HELPLESS,
    /** Seeing a hundred new tiles. */
    EXPLORE,
    CAST_SPELL,
    CAST_NECROMANCY,
    DRINK_POTION,
    TRY_UNKNOWN,
    HARM_ALLY,
    BURY,
    ROB_GRAVE,
    /** Each hundred gold paid in a shop. */
    SPEND_GOLD,
    INHERIT,
    /** Coming to a floor for the first time. */
    DESCEND
}
