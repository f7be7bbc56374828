package charnel.engine.haunting;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A store of bones in memory, which counts what it is asked. Every pool holds the same dead. */
public final class Shelves implements BonesSource {
    static final Bones KEEPER = new Draft("keeper", "Charnel").xl(27).won().bones();
    private final Map<Shelf, Map<String, Departed>> shelves = new EnumMap<>(Shelf.class);
    private final Set<String> unusable = new HashSet<>();

    @Nullable
    Departed winner;

    int listings;
    int reads;

    Shelves with(Shelf shelf, Departed... dead) {
        for (Departed departed : dead) {
            shelf(shelf).put(departed.id(), departed);
        }
        return this;
    }

    Shelves haunted(Departed... dead) {
        return with(Shelf.HAUNTING, dead);
    }

    /** Adds a file that is listed but cannot be read. */
    Shelves damaged(String id) {
        unusable.add(id);
        return haunted(new Draft(id, "D:3").dead());
    }

    private Map<String, Departed> shelf(Shelf shelf) {
        return shelves.computeIfAbsent(shelf, unused -> new TreeMap<>());
    }

    @Override
    public List<String> ids(Shelf shelf, String pool) {
        listings++;
        return List.copyOf(shelf(shelf).keySet());
    }

    @Override
    public Optional<Departed> read(Shelf shelf, String pool, String id) {
        reads++;
        return Optional.ofNullable(unusable.contains(id) ? null : shelf(shelf).get(id));
    }

    @Override
    public Optional<Departed> latestWinner() {
        return Optional.ofNullable(winner);
    }

    @Override
    public Bones bundledKeeper() {
        return KEEPER;
    }
}
