package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.Departed;
import java.nio.file.Path;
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

    Identity identity() {
        return Identity.of(bones());
    }

    StoredBones abridged() {
        return new StoredBones(new Departed(bones().abridged(), departed.history(), false), file, area);
    }
}
