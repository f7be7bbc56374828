package charnel.content.power;

import charnel.content.basic.Prose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A power of a body or a god: a breath, an arrow, a prayer.
 *
 * @param message a {@link Sentence} about the user and its target
 * @param cooldown the turns before it can be used again
 * @param piety what it costs a hero, as do {@code magic} and {@code gold}
 * @param windUp a {@link Sentence} with which a monster announces it, a turn before it lands
 * @param ghostsOf the ids of the weapon skills, backgrounds, styles and temperaments whose ghosts have it
 */
public record Ability(
        String id,
        @Prose String name,
        @Prose String description,
        @Prose String message,
        Power power,
        int cooldown,
        int piety,
        int magic,
        int gold,
        boolean oncePerFloor,
        @Nullable String windUp,
        List<String> ghostsOf)
        implements Talent {}
