package charnel.content.dead;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import charnel.content.basic.Stats;
import charnel.content.power.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a ghost at rest can leave to a hero.
 *
 * @param of what in a life gives it: for blood a species, for faith a god, for an heirloom a weapon skill, for a lesson a
 *     {@link Danger}, for a shade a style, and for a spell its first school. With none, it serves any life that has no other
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
}
