package charnel.store;

import charnel.protocol.Archive;
import charnel.store.bones.BonesStore;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Enough of each death to list it, read once for all the players of a server. Safe from any thread. */
final class TombCache {
    private record Version(Path file, long modified) {}

    private Map<Version, Optional<Archive.Tomb>> known = Map.of();

    /** In no order, and once each. */
    synchronized List<Archive.Tomb> tombs(BonesStore bones, Function<StoredBones, Archive.Tomb> summary) {
        Map<Version, Optional<Archive.Tomb>> now = new HashMap<>();
        Map<String, Archive.Tomb> byId = new HashMap<>();
        for (Path file : bones.files(StoreArea.HAUNTING, StoreArea.GRAVEYARD)) {
            Version version = new Version(file, file.toFile().lastModified());
            Optional<Archive.Tomb> tomb = known.containsKey(version)
                    ? known.get(version)
                    : bones.skim(file).map(summary);
            now.put(version, tomb);
            tomb.ifPresent(found -> byId.putIfAbsent(found.id(), found));
        }
        known = now;
        return List.copyOf(byId.values());
    }
}
