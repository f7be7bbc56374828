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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One import of Crawl's dumps, as one player's own dead. Each dump stands alone, so a bad one stops no other. */
public final class CrawlImporter {
    /** More than there are cores, since much of the time goes in waiting for the disk to sync. */
    private static final int THREADS = 8;

    private final BonesStore store;
    private final Morgue morgue;
    private final String player;
    private final CrawlTables tables;
    private final Equivalents equivalents;
    private final BonesFile format;
    private final Map<String, Path> held = new ConcurrentHashMap<>();
    private final Set<String> deleted;

    /** A file to read. If it is {@code expected} to be a dump and is none, it is refused and not just passed over. */
    private record Candidate(ImportSource.Piece piece, boolean expected) {}

    /** @param data the folder of content, unless it is the bundled one */
    public CrawlImporter(BonesStore store, Morgue morgue, Catalogue catalogue, @Nullable Path data, String player) {
        this.store = store;
        this.morgue = morgue;
        this.player = player;
        tables = TablesFile.read(catalogue, data);
        equivalents = new Equivalents(tables, catalogue);
        format = new BonesFile(catalogue);
        held.putAll(store.filesById(StoreArea.GRAVEYARD));
        held.putAll(store.filesById(StoreArea.HAUNTING));
        deleted = store.filesById(StoreArea.TRASH).keySet();
    }

    /**
     * A failure to write is a {@link UserError}. What was written stays, and the import can be run again.
     *
     * @param progress is told how many files there are, and gives what to run after each
     */
    public CrawlReport take(List<Path> paths, IntFunction<Runnable> progress) {
        Tally tally = new Tally();
        List<ImportSource> sources = new ArrayList<>();
        try {
            paths.forEach(path -> sources.add(ImportSource.open(path)));
            List<Candidate> candidates = sources.stream()
                    .flatMap(source -> candidates(source, tally).stream())
                    .toList();
            if (!candidates.isEmpty()) {
                takeAll(candidates, tally, progress.apply(candidates.size()));
            }
        } finally {
            sources.forEach(ImportSource::close);
        }
        Importer.markInOrder(tally.filesAdded());
        return tally.report();
    }

    private static List<Candidate> candidates(ImportSource source, Tally tally) {
        List<ImportSource.Piece> files = source.isLone() ? source.bones() : source.rest();
        // Our own dumps are named as Crawl's are, and lie among our bones.
        boolean amongBones = !source.isLone() && !source.bones().isEmpty();
        List<Candidate> candidates = files.stream()
                .filter(piece -> source.isLone() ? !ImportPaths.isSideFile(piece) : ImportPaths.mayBeDump(piece))
                .map(piece -> new Candidate(piece, !amongBones && ImportPaths.isNamedAsDump(piece)))
                .toList();
        tally.passedOver(files.size() - candidates.size());
        return candidates;
    }

    /** They are counted in the order of their files, whichever is done first. */
    private void takeAll(List<Candidate> candidates, Tally tally, Runnable step) {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<CompletableFuture<Consumer<Tally>>> results = candidates.stream()
                    .map(candidate -> CompletableFuture.supplyAsync(() -> takeOne(candidate), threads))
                    .toList();
            for (CompletableFuture<Consumer<Tally>> result : results) {
                result.join().accept(tally);
                step.run();
            }
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof UserError unwritable ? unwritable : failure;
        } finally {
            threads.shutdownNow();
        }
    }

    /** Gives the entry to make for it. */
    private Consumer<Tally> takeOne(Candidate candidate) {
        String label = candidate.piece().label();
        Lookups lookups = new Lookups(equivalents);
        DumpText text;
        Bones bones;
        try {
            text = ImportPaths.text(candidate.piece());
            if (!candidate.expected() && !Banner.isIn(text)) {
                return tally -> tally.passedOver(1);
            }
            Reading reading = DumpReader.read(text, tables);
            if (reading instanceof Reading.NoGhost none) {
                return tally -> tally.skipped(none.why());
            }
            // Read back now, so that bones that the store would refuse cost only their own dump.
            bones = format.read(new Document(
                    label, BonesFile.bytes(new Translator((Reading.Dump) reading, lookups).bones(player))));
        } catch (UserError unusable) {
            return tally -> tally.refused(FileProblem.behind(unusable, label));
        }
        return admit(bones, text.original(), lookups.lacks());
    }

    /** The bones go last, so that an import that is cut short leaves no ghost without its dump. */
    private Consumer<Tally> admit(Bones bones, List<String> dump, Set<Lookups.Lack> lacks) {
        if (deleted.contains(bones.id()) && !held.containsKey(bones.id())) {
            return tally -> tally.skipped(Skip.DELETED);
        }
        Path there = held.putIfAbsent(bones.id(), morgue.home().bones().resolve(format.path(bones)));
        if (there != null) {
            Importer.Offered ghost =
                    new Importer.Offered(bones.id(), bones.hero().name(), bones.place(), there, false);
            return tally -> tally.alreadyHere(ghost);
        }
        morgue.keepFor(bones, dump);
        Importer.Offered ghost = new Importer.Offered(
                bones.id(), bones.hero().name(), bones.place(), new BonesWriter(store).add(bones), true);
        boolean wizard = bones.wizard();
        return tally -> tally.added(ghost, wizard, lacks);
    }
}
