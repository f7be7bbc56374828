package charnel.sheet.describe;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.text.English;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.List;

/** Stats as short phrases that suit a hero, a monster or a thing worn: "AC +3", "sees the invisible". */
final class StatWords {
    private StatWords() {}

    static List<String> of(Stats stats) {
        List<String> phrases = new ArrayList<>();
        stats.asMap().forEach((stat, amount) -> phrases.add(phrase(stat, amount)));
        return phrases;
    }

    /** The phrases for all stats but the given ones, which the caller has already shown. */
    static List<String> without(Stats stats, Stat... given) {
        Stats rest = stats;
        for (Stat stat : given) {
            rest = rest.plus(stat, -rest.get(stat));
        }
        return of(rest);
    }

    private static String phrase(Stat stat, int amount) {
        String signed = English.signed(amount);
        return switch (stat) {
            case STRENGTH, INTELLIGENCE, DEXTERITY -> Ids.title(Ids.of(stat)) + " " + signed;
            case AC, EV -> stat.name() + " " + signed;
            case ACCURACY, DAMAGE, STEALTH, WILL, SPELL_POWER, WIZARDRY -> Ids.words(Ids.of(stat)) + " " + signed;
            case BLOCK -> "block " + signed + "%";
            case DAMAGE_PERCENT -> "damage " + signed + "%";
            case UNARMED -> "unarmed damage " + signed;
            case HP_PERCENT -> "HP " + signed + "%";
            case MAX_MP -> "MP " + signed;
            case SPEED -> "speed " + English.signed(10 * amount) + "%";
            case MOVE_DELAY ->
                "steps take " + Paragraphs.tenths(Math.abs(amount)) + " of a turn " + (amount < 0 ? "less" : "more");
            case REGENERATION -> rate("HP", amount);
            case MP_REGENERATION -> rate("MP", amount);
            case TOUGHNESS -> "every hurt is " + Math.abs(amount) + (amount < 0 ? " more" : " less");
            case RETALIATION -> "strikes back at " + amount + "% of misses";
            case SPINES -> "up to " + amount + " damage to adjacent attackers";
            case HP_ON_KILL -> "up to " + amount + " HP from each kill";
            case MP_ON_KILL -> "up to " + amount + " MP from each kill";
            case HAGGLING -> "prices " + English.signed(-amount) + "%";
            case POTION_PERCENT -> "potions heal " + signed + "%";
            case HP_ON_EXPLORE -> "exploring heals " + amount + "% of HP for each hundred tiles";
            case GOLD_ON_KILL -> amount + " gold for each level of each kill";
            case BEQUESTS -> "holds " + Math.abs(amount) + (amount < 0 ? " fewer" : " more") + " bequests";
            case MOURNING ->
                "outgrows a ghost " + English.count(Math.abs(amount), "level") + (amount < 0 ? " sooner" : " later");
            case RESIST_FIRE -> resistance("fire", amount);
            case RESIST_COLD -> resistance("cold", amount);
            case RESIST_ELECTRICITY -> resistance("electricity", amount);
            case RESIST_POISON -> resistance("poison", amount);
            case RESIST_NEGATIVE -> resistance("negative energy", amount);
            default -> amount > 0 ? flag(stat) : "never " + Ids.words(Ids.of(stat));
        };
    }

    private static String rate(String what, int tenths) {
        return "regains " + Paragraphs.tenths(Math.abs(tenths)) + (tenths > 0 ? " more " : " less ") + what + " a turn";
    }

    private static String resistance(String element, int level) {
        return level < 0
                ? "weak to " + element
                : level >= 3 ? "immune to " + element : (level == 1 ? "half" : "one-third") + " damage from " + element;
    }

    private static String flag(Stat stat) {
        return switch (stat) {
            case NONLIVING -> "not alive";
            case SEES_INVISIBLE -> "sees the invisible";
            case FLYING -> "flies";
            case SWIMMING -> "swims";
            case AQUATIC -> "never leaves the water";
            case STATIONARY -> "never moves";
            case CLAWS -> "claws add XL to unarmed damage";
            case REACH -> "strikes from two tiles away";
            case CLEAVE -> "hits every adjacent foe";
            case STABBING -> "double bonus for stabbing";
            case NO_HEALING -> "no natural healing";
            case NO_POTIONS -> "cannot drink";
            case NO_MAGIC -> "no spells, scrolls, wands or abilities";
            case NO_SCROLLS -> "cannot read scrolls";
            case NO_WANDS -> "cannot use wands or tools";
            case NO_HEAVY_ARMOUR -> "only light body armour";
            case NO_RETREAT -> "cannot take stairs while hunted";
            case NO_STABS -> "cannot stab";
            case BLOOD_MAGIC -> "casts from HP when out of MP";
            case UNBURDENED -> "bears no burdens";
            case NO_WEAPON -> "fights unarmed";
            case PARALYSED -> "cannot act";
            case CONFUSED -> "moves at random";
            case BLIND -> "cannot see";
            case AFRAID -> "dares not strike";
            case HELD -> "cannot step away";
            case FRENZIED -> "attacks friend and foe";
            case CHARMED -> "fights for you";
            case ANCHORED -> "cannot blink or teleport";
            default -> Ids.words(Ids.of(stat));
        };
    }

    /** Sentences on what the body's type implies, such as the immunities of the undead. */
    static List<String> nature(Stats stats) {
        return new Paragraphs()
                .lineIf(
                        stats.has(Stat.UNDEAD),
                        "The undead ignore poison, negative energy and torment, and suffer from holy attacks and dispelling.")
                .lineIf(
                        stats.has(Stat.DEMONIC),
                        "Demons ignore negative energy and torment, and suffer from holy attacks.")
                .lineIf(stats.has(Stat.NONLIVING), "What is not alive ignores poison, negative energy and torment.")
                .lineIf(
                        stats.has(Stat.INSUBSTANTIAL),
                        "The insubstantial cannot be held or set alight, and force passes through them 4 times in 5.")
                .lineIf(stats.has(Stat.MINDLESS), "The mindless ignore whatever will could resist.")
                .done();
    }
}
