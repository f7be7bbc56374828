package charnel.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question that the game needs answered before an action can go ahead.
 *
 * @param choices for {@code CHOOSE}
 * @param aiming for {@code AIM}, what is being aimed
 */
public record Prompt(
        Kind kind,
        String question,
        List<Choice> choices,
        @Nullable Aimed aiming) {
    /** The answer that it takes. */
    public enum Kind {
        CONFIRM,
        CHOOSE,
        AIM
    }

    /** One option. For an item, its key is its inventory letter. */
    public record Choice(char key, String label) {}
}
