package charnel.content.basic;

import charnel.text.Ids;

/** What a hero can learn, from 0 to 27. */
public enum Skill {
    FIGHTING,
    SHORT_BLADES,
    LONG_BLADES,
    AXES,
    MACES,
    POLEARMS,
    RANGED_WEAPONS,
    UNARMED_COMBAT,
    ARMOUR,
    DODGING,
    SHIELDS,
    STEALTH,
    SPELLCASTING,
    CONJURATIONS,
    HEXES,
    SUMMONINGS,
    NECROMANCY,
    TRANSLOCATIONS,
    ALCHEMY,
    FIRE_MAGIC,
    ICE_MAGIC,
    AIR_MAGIC,
    EARTH_MAGIC,
    EVOCATIONS,
    INVOCATIONS;

    public static final int MAX_LEVEL = 27;

    public boolean isSchool() {
        return switch (this) {
            case CONJURATIONS,
                    HEXES,
                    SUMMONINGS,
                    NECROMANCY,
                    TRANSLOCATIONS,
                    ALCHEMY,
                    FIRE_MAGIC,
                    ICE_MAGIC,
                    AIR_MAGIC,
                    EARTH_MAGIC -> true;
            default -> false;
        };
    }

    public String id() {
        return Ids.of(this);
    }

    public String title() {
        return Ids.title(id());
    }
}
