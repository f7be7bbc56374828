package charnel.store;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Life;
import charnel.protocol.Dossier;
import charnel.store.bones.StoredBones;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks up those whom bones and their history name by id. It reads no other bones. */
final class Dossiers {
    private Dossiers() {}

    static Dossier of(Store store, Departed departed) {
        Bones bones = departed.bones();
        // A hero's bones have the id of their game.
        Stream<String> heirs = departed.history().stream()
                .filter(entry -> entry.kind() == HistoryEntry.Kind.BEQUEATHED)
                .map(HistoryEntry::game);
        Stream<String> slayer = Stream.ofNullable(bones.lived().slayer())
                .map(Life.Slayer::bones)
                .flatMap(Stream::ofNullable);
        Set<String> ids = Stream.concat(bones.companions().stream(), Stream.concat(slayer, heirs))
                .collect(Collectors.toSet());
        Stream<Departed> others = ids.isEmpty()
                ? Stream.empty()
                : Stream.concat(
                        store.bones().withIds(ids).stream().map(StoredBones::departed),
                        store.strangersAmong(ids::contains).stream());

        return new Dossier(
                departed,
                others.toList(),
                bones.won() ? store.source().latestWinner().orElse(null) : null,
                bones.won() ? store.strangers().keeper() : null);
    }
}
