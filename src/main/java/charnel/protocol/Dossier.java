package charnel.protocol;

import charnel.bones.Bones;
import charnel.bones.Departed;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One of the dead, with what the rest of the store adds to their story.
 *
 * @param others those of its companions, its killer and its heirs whose bones can still be found
 * @param keeper for a winner, whoever holds the Keeper's post now
 * @param bundledKeeper for a winner, the Keeper that comes with the game
 */
public record Dossier(
        Departed departed,
        List<Departed> others,
        @Nullable Departed keeper,
        @Nullable Bones bundledKeeper) {

    /** With nothing looked up. */
    public static Dossier of(Departed departed) {
        return new Dossier(departed, List.of(), null, null);
    }

    public Optional<Departed> other(@Nullable String id) {
        return others.stream().filter(other -> other.id().equals(id)).findFirst();
    }

    /** The companions who could be found. */
    public List<Departed> companions() {
        return departed.bones().companions().stream()
                .flatMap(id -> other(id).stream())
                .toList();
    }
}
