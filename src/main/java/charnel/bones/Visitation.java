package charnel.bones;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The dead that one floor was handed. A save and a replay keep it, so neither depends on the store.
 *
 * @param returned the one whose floor came back, then its companions
 * @param keeper on the last floor, who keeps it, and {@code leastKeeper} the bundled one whom it must match
 */
public record Visitation(
        List<Departed> vault,
        List<Departed> returned,
        @Nullable Departed grave,
        @Nullable Departed keeper,
        @Nullable Bones leastKeeper) {
    public static final Visitation NONE = new Visitation(List.of(), List.of(), null, null, null);
}
