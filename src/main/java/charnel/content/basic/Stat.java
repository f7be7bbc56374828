package charnel.content.basic;

/** Whatever a species, monster, item, status or god can add to. Sources are summed; a flag is set when above zero. */
public enum Stat {
    STRENGTH,
    INTELLIGENCE,
    DEXTERITY,
    AC,
    EV,
    /** The percent chance to block a blow or a dart. */
    BLOCK,
    ACCURACY,
    /** Added to the most that a blow or shot can do. */
    DAMAGE,
    DAMAGE_PERCENT,
    /** Added to unarmed damage. */
    UNARMED,
    HP_PERCENT,
    MAX_MP,
    /** Added to the normal 10, for every action. */
    SPEED,
    /** Tenths of a turn added to a step. */
    MOVE_DELAY,
    /** Worth one level of the skill for each point. */
    STEALTH,
    /** Tenths of a hit point healed each turn. */
    REGENERATION,
    /** Tenths of a magic point regained each turn. */
    MP_REGENERATION,
    /** Each point takes 4% off the chance that a resistible effect takes hold. */
    WILL,
    /** Added to the potency of spells. */
    SPELL_POWER,
    /** Worth one level in every school, against failure alone. */
    WIZARDRY,
    /** Subtracted from all damage taken. */
    TOUGHNESS,
    /** The percent chance to strike back at a blow that misses. */
    RETALIATION,
    /** The most that is done to whoever lands an adjacent blow. */
    SPINES,
    /** The most hit points gained from each kill. */
    HP_ON_KILL,
    /** The most magic points gained from each kill. */
    MP_ON_KILL,
    /** The percent taken off prices. */
    HAGGLING,
    /** Added to what a potion heals. */
    POTION_PERCENT,
    /** The percent of full health healed for each hundred tiles explored. */
    HP_ON_EXPLORE,
    /** Gold for each hit die of each kill. */
    GOLD_ON_KILL,
    /** Added to the number of bequests that can be held. */
    BEQUESTS,
    /** Added to the levels that it takes to outgrow a ghost. */
    MOURNING,
    /** Damage taken at each level of resistance: 150% at -1, half at 1, a third at 2, and none at 3. */
    RESIST_FIRE,
    RESIST_COLD,
    RESIST_ELECTRICITY,
    RESIST_POISON,
    RESIST_NEGATIVE,
    /** Ignores torment, poison and negative energy; suffers from holy attacks and dispelling. */
    UNDEAD,
    /** Ignores torment and negative energy; suffers from holy attacks. */
    DEMONIC,
    /** Ignores torment, poison and negative energy. */
    NONLIVING,
    /** Force passes through it four times in five. */
    INSUBSTANTIAL,
    /** Ignores whatever will could resist. */
    MINDLESS,
    SEES_INVISIBLE,
    INVISIBLE,
    FLYING,
    SWIMMING,
    /** Never leaves the water. */
    AQUATIC,
    STATIONARY,
    OPENS_DOORS,
    /** Adds the experience level to unarmed damage, in life and as a ghost. */
    CLAWS,
    /** Strikes from two tiles away. */
    REACH,
    /** A blow also strikes the other adjacent foes. */
    CLEAVE,
    /** Doubles the bonus for stabbing the helpless. */
    STABBING,
    NO_HEALING,
    NO_POTIONS,
    /** Can use no spell, scroll, wand or ability. */
    NO_MAGIC,
    /** Fights unarmed, whatever is wielded. */
    NO_WEAPON,
    PARALYSED,
    CONFUSED,
    BLIND,
    /** A monster flees; the hero cannot bring themselves to strike. */
    AFRAID,
    /** Cannot step away. */
    HELD,
    /** Lashes out at whatever is near, friend or foe, and cannot choose otherwise. */
    FRENZIED,
    /** Fights on the hero's side. */
    CHARMED,
    /** Cannot be made to blink or teleport. */
    ANCHORED,
    NO_SCROLLS,
    /** Can use no wand or tool. */
    NO_WANDS,
    /** Can wear no body armour of more than light encumbrance, and gains nothing from any that is on. */
    NO_HEAVY_ARMOUR,
    /** Cannot take stairs while a foe that hunts is in view. */
    NO_RETREAT,
    /** Gains nothing from striking the helpless. */
    NO_STABS,
    /** Pays for a spell in hit points when there is too little magic. */
    BLOOD_MAGIC,
    /** Bears no bequest's burden. */
    UNBURDENED;

    /** Whether it takes away something that a hero could otherwise do. */
    public boolean isProhibition() {
        return name().startsWith("NO_");
    }
}
