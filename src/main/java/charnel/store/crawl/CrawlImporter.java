package charnel.store.crawl;

import charnel.bones.Bones;
import charnel.content.Catalogue;
import charnel.protocol.UserError;
import charnel.store.bones.BonesFile;
import charnel.store.bones.BonesStore;
import charnel.store.bones.BonesWriter;
import charnel.store.bones.ImportSource;
import charnel.store.bones.Importer;
import charnel.store.bones.StoreArea;
import charnel.store.json.Document;
import charnel.store.json.FileProblem;
import charnel.store.morgue.Morgue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One import of Crawl's dumps, as one player's own dead. Each dump stands alone, so a bad one stops no other. */
public final class CrawlImporter {
    private final BonesStore store;
    private final Morgue morgue;
    private final String player;
    private final CrawlTables tables;
    private final Equivalents equivalents;
    private final BonesFile format;

    private final Map<String, Path> held = new HashMap<>();
    private final Set<String> deleted = new HashSet<>();
    private final List<Importer.Offered> ghosts = new ArrayList<>();
    private final Map<Skip, Integer> skipped = new EnumMap<>(Skip.class);
    private final List<FileProblem> refused = new ArrayList<>();
    private final Map<Lookups.Lack, Integer> lacks = new HashMap<>();
    private int wizard;
    private int otherFiles;

    /** @param data the folder of content, unless it is the bundled one */
    public CrawlImporter(BonesStore store, Morgue morgue, Catalogue catalogue, @Nullable Path data, String player) {
        this.store = store;
        this.morgue = morgue;
        this.player = player;
        tables = TablesFile.read(catalogue, data);
        equivalents = new Equivalents(tables, catalogue);
        format = new BonesFile(catalogue);
        Arrays.stream(Skip.values()).forEach(why -> skipped.put(why, 0));
    }

    /**
     * A failure to write is a {@link UserError}. What was written stays, and the import can be run again.
     *
     * @param progress is told how many files there are, and gives what to run after each
     */
    public CrawlReport take(List<Path> paths, IntFunction<Runnable> progress) {
        held.putAll(store.filesById(StoreArea.GRAVEYARD));
        held.putAll(store.filesById(StoreArea.HAUNTING));
        deleted.addAll(store.filesById(StoreArea.TRASH).keySet());
        int total = paths.stream().mapToInt(CrawlImporter::count).sum();
        Runnable step = total == 0 ? () -> {} : progress.apply(total);
        paths.forEach(path -> take(path, step));
        List<Path> added = ghosts.stream()
                .filter(Importer.Offered::added)
                .map(Importer.Offered::file)
                .toList();
        Importer.markInOrder(added);
        return new CrawlReport(
                ghosts,
                added.size(),
                wizard,
                skipped,
                refused,
                otherFiles,
                lacks.entrySet().stream()
                        .map(lack -> new CrawlReport.Unmatched(
                                lack.getKey().sort(), lack.getKey().name(), lack.getValue()))
                        .sorted(Comparator.comparing(CrawlReport.Unmatched::kind)
                                .thenComparing(CrawlReport.Unmatched::name))
                        .toList());
    }

    private static int count(Path path) {
        try (ImportSource source = ImportSource.open(path)) {
            return candidates(source).size();
        }
    }

    private static List<ImportSource.Piece> candidates(ImportSource source) {
        return source.isLone()
                ? source.bones().stream()
                        .filter(piece -> !ImportPaths.isSideFile(piece))
                        .toList()
                : source.rest().stream().filter(ImportPaths::mayBeDump).toList();
    }

    private void take(Path path, Runnable step) {
        try (ImportSource source = ImportSource.open(path)) {
            List<ImportSource.Piece> candidates = candidates(source);
            otherFiles += (source.isLone() ? 1 : source.rest().size()) - candidates.size();
            // Our own dumps have the same names as Crawl's, and lie among our bones.
            boolean amongBones = !source.isLone() && !source.bones().isEmpty();
            for (ImportSource.Piece piece : candidates) {
                translate(piece, !amongBones && ImportPaths.isNamedAsDump(piece))
                        .ifPresent(this::admit);
                step.run();
            }
        }
    }

    private record Arrival(Bones bones, List<String> dump, Set<Lookups.Lack> lacks) {}

    /** Nothing if the file is no dump, leaves no ghost or is refused, each of which is counted. */
    private Optional<Arrival> translate(ImportSource.Piece piece, boolean mustBeDump) {
        try {
            DumpText text = ImportPaths.text(piece);
            if (!mustBeDump && !Banner.isIn(text)) {
                otherFiles++;
                return Optional.empty();
            }
            Reading reading = DumpReader.read(text, tables);
            if (reading instanceof Reading.Dump dump) {
                Lookups lookups = new Lookups(equivalents);
                Bones made = new Translator(dump, lookups).bones(player);
                // Read back now, so that bones that the store would refuse cost only their own dump.
                return Optional.of(new Arrival(
                        format.read(new Document(piece.label(), BonesFile.bytes(made))),
                        text.original(),
                        lookups.lacks()));
            }
            skipped.merge(((Reading.NoGhost) reading).why(), 1, Integer::sum);
        } catch (UserError unusable) {
            refused.add(FileProblem.behind(unusable, piece.label()));
        }
        return Optional.empty();
    }

    /** The bones go last, so that an import that is cut short leaves no ghost without its dump. */
    private void admit(Arrival arrival) {
        Bones bones = arrival.bones();
        Path file = held.get(bones.id());
        if (file == null && deleted.contains(bones.id())) {
            skipped.merge(Skip.DELETED, 1, Integer::sum);
            return;
        }
        boolean isNew = file == null;
        if (file == null) {
            morgue.keepFor(bones, arrival.dump());
            file = new BonesWriter(store).add(bones);
            held.put(bones.id(), file);
            wizard += bones.wizard() ? 1 : 0;
            arrival.lacks().forEach(lack -> lacks.merge(lack, 1, Integer::sum));
        } else {
            skipped.merge(Skip.ALREADY_HERE, 1, Integer::sum);
        }
        ghosts.add(new Importer.Offered(bones.id(), bones.hero().name(), bones.place(), file, isNew));
    }
}
