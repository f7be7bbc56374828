package charnel.content.power;

/**
 * A power of a body or a god: a breath, an arrow, a prayer.
 *
 * @param message a {@link Sentence} about the user and its target
 * @param cooldown the turns before it can be used again
 * @param piety what it costs a hero, as does {@code magic}
 */
public record Ability(
        String id, String name, String description, String message, Power power, int cooldown, int piety, int magic)
        implements Talent {}
