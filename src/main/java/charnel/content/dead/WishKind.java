package charnel.content.dead;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sort of wish.
 *
 * @param frequency its weight among the wishes that a death gives rise to
 * @param text what the ghost wants, as a phrase after "wishes"; it may hold the facts of a {@link Voice}
 * @param asks the same in the ghost's own words; it says one of these
 * @param amount floors for {@code FINISH}; turns for {@code VIGIL}; for {@code OFFERING}, the worth in gold for each hit die
 * @param status what the hero bears: the keepsake's weight, or the scar of an offering of blood
 * @param titles for {@code AVENGE}, what the killer is called; each holds {@code {name}}
 */
public record WishKind(
        String id,
        @Prose String name,
        @Prose String description,
        Task task,
        int frequency,
        String text,
        List<String> asks,
        int amount,
        @Nullable String status,
        List<String> titles)
        implements Definition {

    /** What granting it takes. */
    public enum Task {
        AVENGE,
        FINISH,
        OFFERING,
        REMATCH,
        COMPANY,
        VIGIL
    }
}
