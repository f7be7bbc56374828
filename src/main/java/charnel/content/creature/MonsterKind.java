package charnel.content.creature;

import charnel.chance.Dice;
import charnel.content.basic.Colour;
import charnel.content.basic.Definition;
import charnel.content.basic.Place;
import charnel.content.basic.Prose;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.power.Ability;
import charnel.content.power.Attack;
import charnel.content.power.Power;
import charnel.content.power.Stage;
import charnel.content.power.Talent;
import charnel.content.power.Trigger;
import charnel.text.English;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of monster.
 *
 * @param name as in mid-sentence, with no article: "goblin archer", or a unique's own name
 * @param hitDice its level, which sets its to-hit, potency, will and worth
 * @param talents ids of spells and abilities; naming one twice makes it twice as likely
 * @param talentChance the percent of turns on which it looks for a talent worth using
 * @param band the monsters that come with it
 * @param whenHurt aimed at whoever hurt it
 * @param atDeath aimed at its own tile
 * @param trail a cloud that it leaves as it moves
 * @param carries the ids of potions, scrolls and wands that it uses when they would help, and leaves if it has not
 * @param announces those of its spells that it announces a turn ahead, as it does any ability with a wind-up
 * @param omen for a unique, what the hero is told on first coming to its floor
 * @param drops the ids of items that it leaves
 * @param worth the percent of the usual experience to add, or to take off
 * @param says what it may say on noticing the hero, as whole {@link Sentence}s
 */
public record MonsterKind(
        String id,
        String name,
        @Prose String description,
        char glyph,
        Colour colour,
        int hitDice,
        int hp,
        Stats stats,
        List<Attack> attacks,
        List<String> talents,
        int talentChance,
        Tactics tactics,
        List<Habitat> habitats,
        List<Follower> band,
        @Nullable Power whenHurt,
        @Nullable Power atDeath,
        @Nullable String trail,
        List<String> drops,
        int worth,
        boolean unique,
        @Prose List<String> says,
        List<String> carries,
        List<String> announces,
        List<Trigger> triggers,
        List<Stage> stages,
        @Prose @Nullable String omen)
        implements Definition {
    /** How it fights. */
    public enum Tactics {
        /** Comes straight on. */
        CHARGE,
        /** Keeps its distance while it has something to use from there. */
        SKIRMISH,
        /** Lies still until its prey is two steps away, or it is hurt. */
        AMBUSH,
        /** Comes straight on, but will not leave a corridor for a foe that cannot hurt it there. */
        BRAWL,
        /** Darts off after each blow. */
        FLIT,
        /** Flees when badly hurt, and comes back healed. */
        COWARD,
        /** Will not follow into a corridor while it has company and is unhurt. */
        PACK,
        /** Shouts to wake the monsters around it, and runs from a fight. */
        SENTRY
    }

    /** Floors {@code from} to {@code to} of a branch, and the monster's weight among those found there. */
    public record Habitat(String branch, int from, int to, int frequency) {
        public boolean covers(Place place) {
            return branch.equals(place.branch()) && place.number() >= from && place.number() <= to;
        }
    }

    /** Some of a band. */
    public record Follower(String monster, Dice count) {}

    /** Its stats, with the will that its hit dice give. */
    public Stats innateStats() {
        return stats.plus(Stat.WILL, hitDice / 2);
    }

    /** Whether it gives a turn's warning of a talent. */
    public boolean isAnnounced(Talent talent) {
        return talent instanceof Ability ability ? ability.windUp() != null : announces.contains(talent.id());
    }

    public int frequencyAt(Place place) {
        int frequency = 0;
        for (Habitat habitat : habitats) {
            frequency += habitat.covers(place) ? habitat.frequency() : 0;
        }
        return frequency;
    }

    /** This kind with other values for all that can be hidden from a player. */
    public MonsterKind withSecrets(
            List<Attack> newAttacks, List<String> newTalents, List<String> newCarries, List<Trigger> newTriggers) {
        return new MonsterKind(
                id,
                name,
                description,
                glyph,
                colour,
                hitDice,
                hp,
                stats,
                newAttacks,
                newTalents,
                talentChance,
                tactics,
                habitats,
                band,
                whenHurt,
                atDeath,
                trail,
                drops,
                worth,
                unique,
                says,
                newCarries,
                announces.stream().filter(newTalents::contains).toList(),
                newTriggers,
                stages,
                omen);
    }

    /** One of this kind that stands out from the rest. With a name of its own, it counts as unique. */
    public MonsterKind distinguished(@Nullable String ownName, int newHitDice, int newHp, Stats newStats) {
        return new MonsterKind(
                id,
                ownName == null ? name : ownName,
                description,
                glyph,
                colour,
                newHitDice,
                newHp,
                newStats,
                attacks,
                talents,
                talentChance,
                tactics,
                habitats,
                band,
                whenHurt,
                atDeath,
                trail,
                drops,
                worth,
                unique || ownName != null,
                says,
                carries,
                announces,
                triggers,
                stages,
                omen);
    }

    /** The name with "the", where it takes one. */
    public String definite() {
        return unique ? name : "the " + name;
    }

    /** The name with "a", where it takes one. */
    public String indefinite() {
        return unique ? name : English.a(name);
    }
}
