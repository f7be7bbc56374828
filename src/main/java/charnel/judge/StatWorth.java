package charnel.judge;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import java.util.List;

/** What stats are worth to a fighter or a mage, in points of AC. */
public final class StatWorth {
    private static final List<Stat> STATS = List.of(Stat.values());

    private StatWorth() {}

    public static double of(Stats stats, boolean mage) {
        double total = 0;
        for (Stat stat : STATS) {
            total += stats.get(stat) == 0 ? 0 : stats.get(stat) * each(stat, mage);
        }
        return total;
    }

    private static double each(Stat stat, boolean mage) {
        return switch (stat) {
            case AC, EV -> 1;
            case BLOCK, ACCURACY, HP_PERCENT, DEXTERITY, WILL -> 0.25;
            case STRENGTH -> mage ? 0.15 : 0.45;
            case DAMAGE, UNARMED -> mage ? 0.3 : 0.9;
            case DAMAGE_PERCENT -> mage ? 0.03 : 0.2;
            case INTELLIGENCE, MP_REGENERATION, MAX_MP -> mage ? 0.5 : 0;
            case SPELL_POWER, WIZARDRY, MP_ON_KILL -> mage ? 1 : 0;
            case REGENERATION, SPINES, HP_ON_KILL -> 0.5;
            case RETALIATION, STEALTH -> 0.05;
            case SPEED, TOUGHNESS, RESIST_POISON, RESIST_NEGATIVE, RESIST_ELECTRICITY -> 2;
            case RESIST_FIRE, RESIST_COLD, SEES_INVISIBLE -> 3;
            case INVISIBLE -> 5;
            case MOVE_DELAY -> -1;
            case NO_MAGIC -> mage ? -30 : -2;
            case NO_POTIONS, NO_SCROLLS -> -4;
            case ANCHORED, NO_WEAPON, NO_RETREAT -> -2;
            case NO_WANDS -> -1;
            case NO_HEAVY_ARMOUR -> mage ? 0 : -6;
            case NO_STABS -> -0.2;
            case BLOOD_MAGIC -> mage ? 1.5 : 0;
            case POTION_PERCENT, HAGGLING -> 0.02;
            case HP_ON_EXPLORE -> 0.05;
            case GOLD_ON_KILL, BEQUESTS, UNBURDENED, FLYING, REACH, CLEAVE -> 0.5;
            case MOURNING -> 0.1;
            case NO_HEALING, PARALYSED, CONFUSED, BLIND, AFRAID, HELD, FRENZIED, STATIONARY -> -20;
            default -> 0;
        };
    }
}
