package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.HistoryEntry;
import charnel.protocol.UserError;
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

    /** If anything offered is unusable, nothing is written, and the {@link UserError} has a line for each problem. */
    public List<Offered> take(List<Path> paths) {
        check(paths);
        Map<String, Path> held = new HashMap<>();
        Stream.of(StoreArea.GRAVEYARD, StoreArea.HAUNTING)
                .flatMap(area -> store.files(area).stream())
                .forEach(file -> held.put(store.folders.idOf(file), file));
        List<Offered> offered = new ArrayList<>();
        for (Path path : paths) {
            // Read again rather than kept, since a large archive would not fit in memory.
            try (ImportSource source = ImportSource.open(path)) {
                source.bones()
                        .forEach(piece -> offered.add(admit(
                                unpack(source, piece),
                                piece.resting() ? StoreArea.GRAVEYARD : StoreArea.HAUNTING,
                                held)));
            }
        }
        return offered;
    }

    private void check(List<Path> paths) {
        List<String> problems = new ArrayList<>();
        for (Path path : paths) {
            try (ImportSource source = ImportSource.open(path)) {
                for (int i = 0; i < source.bones().size() && problems.size() < MOST_PROBLEMS; i++) {
                    try {
                        unpack(source, source.bones().get(i));
                    } catch (UserError error) {
                        problems.add(error.getMessage());
                    }
                }
            } catch (UserError error) {
                problems.add(error.getMessage());
            }
        }
        if (!problems.isEmpty()) {
            throw new UserError(String.join("\n", problems) + "\nNothing was imported.");
        }
    }

    private Unpacked unpack(ImportSource source, ImportSource.Piece piece) {
        byte[] bytes = piece.bytes().apply(Limit.BONES);
        Bones bones = store.format.read(new Document(piece.label(), bytes));
        List<HistoryEntry> history = source.other(Histories.fileName(bones.id()))
                .map(file -> Histories.parse(file.label(), file.bytes().apply(Limit.HISTORY), flaw -> {
                    throw flaw.error();
                }))
                .orElse(List.of());
        Optional<List<String>> dump = source.other(Morgue.copyName(bones.id()))
                .or(() -> source.other(bones.dump()))
                .map(file -> PlainText.cleanLines(file.bytes().apply(Limit.DUMP)));
        return new Unpacked(bones, bytes, history, dump);
    }

    /** The bones go last, so that an import that is cut short can simply be run again. */
    private Offered admit(Unpacked ghost, StoreArea area, Map<String, Path> held) {
        Bones bones = ghost.bones();
        Path there = held.get(bones.id());
        if (there != null
                && store.tryRead(there)
                        .filter(stored -> stored.id().equals(bones.id()))
                        .isPresent()) {
            return new Offered(bones.id(), bones.hero().name(), bones.place(), there, false);
        }
        store.histories.append(bones.id(), ghost.history());
        ghost.dump().ifPresent(dump -> morgue.keepFor(bones, dump));
        Path file = BonesWriter.freeName(area.folder(store.home).resolve(store.format.path(bones)));
        boolean added = store.home.storeDisk().create(file, ghost.bytes());
        held.put(bones.id(), file);
        return new Offered(bones.id(), bones.hero().name(), bones.place(), file, added);
    }
}
