package charnel.store.bones;

import charnel.bones.Bones;
import charnel.protocol.UserError;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.PlainText;
import charnel.store.json.Document;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import charnel.text.Clean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings bones into the store from zips, folders and single files, with any histories, dumps and replays that came too.
 *
 * @param replayReader throws a {@link UserError} for a replay that cannot be read
 */
public record Importer(BonesStore store, Morgue morgue, Consumer<Document> replayReader) {
    private static final int MOST_PROBLEMS = 20;

    /** One ghost that was offered. It was not {@code added} if the store already had it. */
    public record Offered(String id, String name, String place, Path file, boolean added) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never shared.
    private record Unpacked(
            Bones bones,
            byte[] bytes,
            List<HistoryLine> history,
            Optional<List<String>> dump,
            Optional<ImportSource.Piece> replay) {}

    /** If anything offered is unusable, nothing is written, and the {@link UserError} has a line for each problem. */
    public List<Offered> take(List<Path> paths) {
        Map<String, List<Path>> held = store.files(StoreArea.HAUNTING, StoreArea.GRAVEYARD).stream()
                .collect(Collectors.groupingBy(store.folders::idOf, HashMap::new, Collectors.toList()));
        check(paths, held);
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
        markInOrder(offered.stream().filter(Offered::added).map(Offered::file).toList());
        return offered;
    }

    /** Dates files that arrived together in the order of their deaths, which is how a new game finds the latest. */
    public static void markInOrder(List<Path> files) {
        RecentDead.markInOrder(files);
    }

    private void check(List<Path> paths, Map<String, List<Path>> held) {
        List<String> problems = new ArrayList<>();
        IdRegister register = new IdRegister();
        for (Path path : paths) {
            try (ImportSource source = ImportSource.open(path)) {
                if (source.bones().isEmpty()) {
                    throw FileProblem.error(path, "holds no bones, and no dump from Crawl");
                }
                for (int i = 0; i < source.bones().size() && problems.size() < MOST_PROBLEMS; i++) {
                    try {
                        ImportSource.Piece piece = source.bones().get(i);
                        Bones bones = unpack(source, piece).bones();
                        closest(bones, held).ifPresent(stored -> register.enter(stored.identity(), stored.file()));
                        register.enter(Identity.of(bones), piece.label())
                                .ifPresent(clash -> problems.add(clash.message()));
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

    /** The store's copy of these bones, or failing that another hero who has their id. */
    private Optional<StoredBones> closest(Bones bones, Map<String, List<Path>> held) {
        return held.getOrDefault(bones.id(), List.of()).stream()
                .flatMap(file -> store.tryRead(file).stream())
                .filter(stored -> stored.id().equals(bones.id()))
                .max(Comparator.comparing(stored -> stored.identity().equals(Identity.of(bones))));
    }

    private Unpacked unpack(ImportSource source, ImportSource.Piece piece) {
        byte[] bytes = piece.bytes().apply(Limit.BONES);
        Bones bones = store.format.read(new Document(piece.label(), bytes));
        List<HistoryLine> history = source.other(Histories.fileName(bones.id()))
                .map(file -> HistoryLine.parse(file.label(), file.bytes().apply(Limit.HISTORY), problem -> {
                    throw problem.error();
                }))
                .orElse(List.of());
        Optional<String> dumpName = Stream.concat(
                        Stream.of(Morgue.copyName(bones.id())), Stream.ofNullable(bones.dump()))
                .filter(name -> source.other(name).isPresent())
                .findFirst();
        return new Unpacked(
                bones,
                bytes,
                history,
                dumpName.flatMap(source::other)
                        .map(file -> PlainText.cleanLines(file.bytes().apply(Limit.DUMP))),
                dumpName.map(Morgue::replayName).flatMap(source::other));
    }

    /** The bones go last, so that an import that is cut short can simply be run again. */
    private Offered admit(Unpacked ghost, StoreArea area, Map<String, List<Path>> held) {
        Bones bones = ghost.bones();
        Optional<StoredBones> there = closest(bones, held);
        if (there.isPresent()) {
            return new Offered(
                    bones.id(), bones.hero().name(), bones.place(), there.get().file(), false);
        }
        store.histories.append(bones.id(), ghost.history());
        ghost.dump()
                .map(dump -> morgue.keepFor(bones, dump))
                .flatMap(dump -> ghost.replay().flatMap(replay -> checked(replay, Morgue.replayBeside(dump))))
                .ifPresent(store.home.storeDisk()::create);
        Path file = BonesWriter.freeName(area.folder(store.home).resolve(store.format.path(bones)));
        boolean added =
                store.home.storeDisk().create(CheckedFile.json(file, ghost.bytes(), Limit.BONES, store.format::read));
        held.put(bones.id(), List.of(file));
        return new Offered(bones.id(), bones.hero().name(), bones.place(), file, added);
    }

    /** A ghost is whole without its replay, so an unusable one costs only a notice. */
    private Optional<CheckedFile> checked(ImportSource.Piece replay, Path file) {
        try {
            return Optional.of(CheckedFile.json(file, replay.bytes().apply(Limit.REPLAY), Limit.REPLAY, replayReader));
        } catch (UserError error) {
            store.notices.add("Left out the replay " + Clean.line(replay.label()) + ". " + error.getMessage());
            return Optional.empty();
        }
    }
}
