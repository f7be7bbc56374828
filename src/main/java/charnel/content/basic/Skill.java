package charnel.content.basic;

import charnel.text.Ids;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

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

    private static final Set<Skill> SCHOOLS = EnumSet.range(CONJURATIONS, EARTH_MAGIC);
    private static final Set<Skill> WEAPONS = EnumSet.range(SHORT_BLADES, UNARMED_COMBAT);

    public boolean isSchool() {
        return SCHOOLS.contains(this);
    }

    /** The weapon skill, bare hands included, with the highest level. Of equals it is this one, or else the first. */
    public Skill orBetterWeapon(ToIntFunction<Skill> level) {
        return Stream.concat(Stream.of(this), WEAPONS.stream())
                .max(Comparator.comparingInt(level))
                .orElse(this);
    }

    public String id() {
        return Ids.of(this);
    }

    public String title() {
        return Ids.title(id());
    }
}
