package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.HistoryEntry;
import charnel.protocol.Trouble;
import charnel.store.disk.PlainText;
import charnel.store.json.Document;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Brings bones into the store from zips, folders and single files, with any histories and dumps that came too. */
public final class Importer {
    private static final int MOST_PROBLEMS = 20;
    private final BonesStore store;
    private final Morgue morgue;

    /** One ghost that was offered. It was not {@code added} if the store already had it. */
    public record Offered(String id, String name, String place, Path file, boolean added) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never shared.
    private record Unpacked(Bones bones, byte[] bytes, List<HistoryEntry> history, Optional<List<String>> dump) {}

    public Importer(BonesStore store, Morgue morgue) {
        this.store = store;
        this.morgue = morgue;
    }

    /** If anything offered is unusable, nothing is written, and the {@link Trouble} has a line for each problem. */
    public List<Offered> take(List<Path> paths) {
        check(paths);
        Map<String, Path> held = new HashMap<>();
        Stream.of(Area.GRAVEYARD, Area.HAUNTING)
                .flatMap(area -> store.files(area).stream())
                .forEach(file -> held.put(store.folders.idOf(file), file));
        List<Offered> offered = new ArrayList<>();
        for (Path path : paths) {
            // Read again rather than kept, since a large archive would not fit in memory.
            try (Parcel parcel = Parcel.open(path)) {
                parcel.bones()
                        .forEach(piece -> offered.add(
                                admit(unpack(parcel, piece), piece.resting() ? Area.GRAVEYARD : Area.HAUNTING, held)));
            }
        }
        return offered;
    }

    private void check(List<Path> paths) {
        List<String> problems = new ArrayList<>();
        for (Path path : paths) {
            try (Parcel parcel = Parcel.open(path)) {
                for (int i = 0; i < parcel.bones().size() && problems.size() < MOST_PROBLEMS; i++) {
                    try {
                        unpack(parcel, parcel.bones().get(i));
                    } catch (Trouble trouble) {
                        problems.add(trouble.getMessage());
                    }
                }
            } catch (Trouble trouble) {
                problems.add(trouble.getMessage());
            }
        }
        if (!problems.isEmpty()) {
            throw new Trouble(String.join("\n", problems) + "\nNothing was imported.");
        }
    }

    private Unpacked unpack(Parcel parcel, Parcel.Piece piece) {
        byte[] bytes = piece.bytes().apply(Limit.BONES);
        Bones bones = store.format.read(new Document(piece.label(), bytes));
        List<HistoryEntry> history = parcel.other(Histories.fileName(bones.id()))
                .map(file -> Histories.parse(file.label(), file.bytes().apply(Limit.HISTORY), flaw -> {
                    throw flaw.trouble();
                }))
                .orElse(List.of());
        Optional<List<String>> dump = parcel.other(Morgue.copyName(bones.id()))
                .or(() -> parcel.other(bones.dump()))
                .map(file -> PlainText.cleanLines(file.bytes().apply(Limit.DUMP)));
        return new Unpacked(bones, bytes, history, dump);
    }

    /** The bones go last, so that an import that is cut short can simply be run again. */
    private Offered admit(Unpacked ghost, Area area, Map<String, Path> held) {
        Bones bones = ghost.bones();
        Path there = held.get(bones.id());
        if (there != null
                && store.tryRead(there)
                        .filter(filed -> filed.id().equals(bones.id()))
                        .isPresent()) {
            return new Offered(bones.id(), bones.hero().name(), bones.place(), there, false);
        }
        store.histories.append(bones.id(), ghost.history());
        ghost.dump().ifPresent(dump -> morgue.keepFor(bones, dump));
        Path file = Sexton.freeName(area.folder(store.home).resolve(store.format.path(bones)));
        boolean added = store.home.storeDisk().create(file, ghost.bytes());
        held.put(bones.id(), file);
        return new Offered(bones.id(), bones.hero().name(), bones.place(), file, added);
    }
}
