package charnel.content.basic;

/** A kind of damage, and which bodies it harms. */
public enum Element {
    PHYSICAL,
    /** A shove of solid air, which mostly passes through the insubstantial. */
    FORCE,
    MAGIC,
    /** Lights what burns, and melts ice. */
    FIRE,
    /** Freezes water. */
    COLD,
    /** Does half as much again to whoever stands in water. */
    ELECTRICITY,
    POISON,
    NEGATIVE,
    /** Harms only the undead and demons. */
    HOLY,
    /** Harms only the undead. */
    DISPEL;

    /** The percent of this damage that a body with these stats takes. */
    public int percentTakenBy(Stats stats) {
        return switch (this) {
            case PHYSICAL, FORCE, MAGIC -> 100;
            case FIRE -> resisted(stats.get(Stat.RESIST_FIRE));
            case COLD -> resisted(stats.get(Stat.RESIST_COLD));
            case ELECTRICITY -> resisted(stats.get(Stat.RESIST_ELECTRICITY));
            case POISON ->
                stats.has(Stat.UNDEAD) || stats.has(Stat.NONLIVING) ? 0 : resisted(stats.get(Stat.RESIST_POISON));
            case NEGATIVE -> stats.isLiving() ? resisted(stats.get(Stat.RESIST_NEGATIVE)) : 0;
            case HOLY -> stats.isUnholy() ? 100 : 0;
            case DISPEL -> stats.has(Stat.UNDEAD) ? 100 : 0;
        };
    }

    private static int resisted(int level) {
        return level < 0 ? 150 : level >= 3 ? 0 : 100 / (1 + level);
    }
}
