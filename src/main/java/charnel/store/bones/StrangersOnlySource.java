package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The dead who come with the game, for games that must not touch a store. Safe to share between threads. */
public final class StrangersOnlySource implements BonesSource {
    private final Strangers strangers;
    private final Map<String, Optional<Departed>> read = new ConcurrentHashMap<>();

    public StrangersOnlySource(Strangers strangers) {
        this.strangers = strangers;
    }

    @Override
    public List<String> ids(Shelf shelf, String pool) {
        return shelf == Shelf.STRANGERS ? strangers.ids(pool) : List.of();
    }

    @Override
    public Optional<Departed> read(Shelf shelf, String pool, String id) {
        return shelf != Shelf.STRANGERS
                ? Optional.empty()
                : read.computeIfAbsent(
                        pool + "/" + id,
                        key -> strangers.read(pool, id).map(bones -> new Departed(bones, List.of(), true)));
    }

    @Override
    public Optional<Departed> latestWinner() {
        return Optional.empty();
    }

    @Override
    public Bones bundledKeeper() {
        return strangers.keeper();
    }
}
