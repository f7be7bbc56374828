package charnel.ghost;

import charnel.text.Ids;

/** A side of a hero's character, measured from 0 to 100. */
public enum Trait {
    ALTRUISM("altruism"),
    ANGER("anger"),
    DEPRESSION("depression"),
    VULNERABILITY("vulnerability"),
    ACTIVITY("activity"),
    SELF_CONSCIOUSNESS("selfConsciousness"),
    IMMODERATION("immoderation"),
    GREGARIOUSNESS("gregariousness"),
    DUTIFULNESS("dutifulness");

    private final String key;

    Trait(String key) {
        this.key = key;
    }

    /** Its name in a bones file. */
    public String key() {
        return key;
    }

    public String label() {
        return Ids.of(this);
    }

    /** The percent chance that a check for a high trait passes. */
    static int highChance(int value) {
        return value >= 100 ? 100 : value >= 91 ? 50 : value >= 76 ? 20 : 0;
    }

    /** The percent chance that a check for a low trait passes. */
    static int lowChance(int value) {
        return highChance(100 - value);
    }
}
