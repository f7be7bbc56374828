package charnel.content.dead;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.power.Ability;
import charnel.content.power.Spell;
import charnel.content.power.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a ghost at rest can leave to a hero.
 *
 * @param of what in a life gives it: for blood a species, for faith a god, for an heirloom a weapon skill, for a lesson a
 *     {@link Danger}, for a shade a style, and for a spell its last school. With none, it serves any life that has no other
 * @param ability one that the heir can use, at no cost in piety
 */
public record Bequest(
        String id,
        @Prose String name,
        @Prose String description,
        Kind kind,
        List<String> of,
        @Nullable String ability,
        Stats stats,
        List<Trigger> triggers)
        implements Definition {

    public static final int USUALLY_HELD = 3;

    /** The most that a save or bones may hold, whatever adds to the hero's room. */
    public static final int MOST_HELD = 5;

    /** How many bequests a ghost offers. Its wish earns the choice of them all. */
    public static final int FOR_WISH = 3;

    /** How many of a ghost's offers a burial earns the choice of. */
    public static final int FOR_BURIAL = 2;

    /** A ghost has nothing to give a hero who is this many levels above its hit dice. */
    public static final int OUTGROWN_BY = 5;

    /** An inherited spell's. A small one grows faster with the hero, so that it is still worth casting at the end. */
    public static int potency(Spell spell, int xl) {
        return 5 + xl * Math.max(4, 11 - spell.level()) / 4;
    }

    public static int cooldown(Spell spell) {
        return 6 + 4 * spell.level();
    }

    /** What an heir waits between uses. A god's power costs time in place of piety. */
    public static int cooldown(Ability ability) {
        return ability.cooldown() + 20 * ability.piety();
    }

    /** What an heirloom adds to its enchantment in its heir's hands. */
    public static int heirloomPlus(int xl) {
        return 2 + xl / 3;
    }

    /** The parts of a life that can be left. */
    public enum Kind {
        SPELL,
        BLOOD,
        FAITH,
        HEIRLOOM,
        LESSON,
        SHADE
    }

    /** What made a killer deadly. The first that fits it names the lesson. */
    public enum Danger {
        GHOST,
        UNSEEN,
        FIRE,
        COLD,
        ELECTRICITY,
        POISON,
        NEGATIVE,
        GRIP,
        CASTER,
        SHOOTER,
        PACK,
        SPEED,
        BRUTE
    }

    /** How many a hero with these stats can hold. */
    public static int room(Stats stats) {
        return Math.max(1, Math.min(MOST_HELD, USUALLY_HELD + stats.get(Stat.BEQUESTS)));
    }
}
