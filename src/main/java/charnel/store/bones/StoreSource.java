package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.content.floor.Branch;
import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import charnel.store.morgue.GameLog;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hands a game its dead. Whatever is wrong with the store, it gives a notice and play goes on. One for each game. */
public final class StoreSource implements BonesSource {
    private final BonesStore store;
    private final Strangers strangers;
    private final GameLog log;

    /** As last listed, so that drawing from a large pool lists it only once. */
    private final Map<String, Map<String, List<Path>>> listed = new HashMap<>();

    private @Nullable RecentDead recent;

    public StoreSource(BonesStore store, Strangers strangers, GameLog log) {
        this.log = log;
        this.store = store;
        this.strangers = strangers;
    }

    @Override
    public List<String> ids(Shelf shelf, String pool) {
        return safely(
                List.of(),
                () -> shelf == Shelf.STRANGERS
                        ? strangers.ids(pool).stream()
                                .filter(id -> Departed.restOf(store.history(id)).isEmpty())
                                .toList()
                        : relist(shelf, pool).ids());
    }

    @Override
    public List<Lead> ownDead(String player) {
        return safely(List.of(), () -> {
            recent = new RecentDead(store, log, player, Instant.now());
            return recent.of(player);
        });
    }

    @Override
    public List<String> someIds(Shelf shelf, String pool) {
        return shelf == Shelf.HAUNTING && recent != null && !recent.isWhole() ? recent.ids(pool) : ids(shelf, pool);
    }

    @Override
    public Optional<Departed> read(Shelf shelf, String pool, String id) {
        return safely(Optional.empty(), () -> shelf == Shelf.STRANGERS ? stranger(pool, id) : stored(shelf, pool, id));
    }

    /** Winners lie in the last floor's pool. Only the head of each file there is read, until one proves to be a winner. */
    @Override
    public Optional<Departed> latestWinner() {
        return safely(Optional.empty(), () -> {
            List<Map.Entry<Path, String>> dated = store.catalogue.places().stream()
                    .filter(place -> store.catalogue.branch(place).role() == Branch.Role.FINAL)
                    .flatMap(place ->
                            store.pool(StoreArea.HAUNTING, store.catalogue.pool(place)).files().values().stream())
                    .flatMap(List::stream)
                    .map(file -> Map.entry(file, timeOf(file)))
                    .sorted(Map.Entry.<Path, String>comparingByValue()
                            .thenComparing(Map.Entry::getKey)
                            .reversed())
                    .toList();
            return dated.stream()
                    .flatMap(entry -> store.tryRead(entry.getKey()).stream())
                    .filter(stored -> stored.bones().won()
                            && !stored.bones().wizard()
                            && !stored.bones().bot()
                            && !Dates.isFuture(Instant.parse(stored.bones().diedAt()), Instant.now()))
                    .findFirst()
                    .map(stored -> Handover.of(stored, store.catalogue));
        });
    }

    @Override
    public Bones bundledKeeper() {
        return strangers.keeper();
    }

    private String timeOf(Path file) {
        String written = FileReads.head(file).path("diedAt").asText();
        return written.endsWith("Z")
                ? written
                : store.tryRead(file).map(stored -> stored.bones().diedAt()).orElse("");
    }

    private Optional<Departed> stranger(String pool, String id) {
        return strangers
                .read(pool, id)
                .map(bones -> new Departed(bones, Handover.history(store.history(id)), true))
                .filter(departed -> departed.rest().isEmpty());
    }

    private Optional<Departed> stored(Shelf shelf, String pool, String id) {
        List<Path> seen = shelf == Shelf.HAUNTING && recent != null ? recent.files(new Lead(pool, id)) : List.of();
        return seen.stream()
                .flatMap(file -> store.tryRead(file).stream())
                .filter(stored -> stored.id().equals(id))
                .findFirst()
                .or(() -> listedAs(shelf, pool, id))
                .map(stored -> Handover.of(stored, store.catalogue));
    }

    private Optional<StoredBones> listedAs(Shelf shelf, String pool, String id) {
        Map<String, List<Path>> known = listed.get(shelf + pool);
        Map<String, List<Path>> files = known != null && known.containsKey(id)
                ? known
                : relist(shelf, pool).files();
        // A file whose id differs from its name is still used, unless it is a copy of another.
        return files.getOrDefault(id, List.of()).stream()
                .sorted()
                .flatMap(file -> store.tryRead(file).stream())
                .filter(stored -> stored.id().equals(id) || !files.containsKey(stored.id()))
                .findFirst();
    }

    private BonesFolders.Pool relist(Shelf shelf, String name) {
        BonesFolders.Pool pool = store.pool(shelf == Shelf.HAUNTING ? StoreArea.HAUNTING : StoreArea.GRAVEYARD, name);
        listed.put(shelf + name, pool.files());
        return pool;
    }

    private <T> T safely(T otherwise, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (UserError error) {
            store.notices.add("Skipped unusable bones. " + error.getMessage());
            return otherwise;
        }
    }
}
