package charnel.store.bones;

import charnel.store.disk.Home;
import java.nio.file.Path;

/** The parts of the store. */
public enum StoreArea {
    HAUNTING,
    GRAVEYARD,
    TRASH;

    public Path folder(Home home) {
        return switch (this) {
            case HAUNTING -> home.bones();
            case GRAVEYARD -> home.graveyard();
            case TRASH -> home.trash();
        };
    }
}
