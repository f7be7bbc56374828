package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.Departed;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bones, and the file that holds them.
 *
 * @param area absent for a file outside the store
 */
public record StoredBones(
        Departed departed, Path file, @Nullable StoreArea area) {
    public Bones bones() {
        return departed.bones();
    }

    public String id() {
        return departed.id();
    }

    /** Without the level and the last moments, which are nearly all of its size. */
    StoredBones abridged() {
        Bones all = bones();
        Bones brief = new Bones(
                all.format(),
                all.id(),
                all.seed(),
                all.diedAt(),
                all.place(),
                all.player(),
                all.killer(),
                all.hero(),
                all.nature(),
                all.turns(),
                all.won(),
                all.wizard(),
                all.bot(),
                all.mayReturn(),
                List.of(),
                all.companions(),
                all.dump(),
                List.of(),
                null);
        return new StoredBones(new Departed(brief, departed.history(), false), file, area);
    }
}
