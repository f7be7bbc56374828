package charnel.protocol;

import org.jspecify.annotations.Nullable;

/** Something that can be aimed, for {@link View#preview}: a talent by id, a carried item by letter, or the weapon. */
public record Aimed(@Nullable String talent, @Nullable Character letter) {
    public static final Aimed WEAPON = new Aimed(null, null);

    /** Nothing but a finger: no item has this letter, so any tile in range will do. */
    public static final Aimed POINTING = new Aimed(null, Lettered.NO_LETTER);

    public static Aimed talent(String id) {
        return new Aimed(id, null);
    }

    public static Aimed item(char letter) {
        return new Aimed(null, letter);
    }
}
