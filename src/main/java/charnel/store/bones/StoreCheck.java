package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.protocol.UserError;
import charnel.store.json.FileProblem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks through bones for all that is wrong with them, and all that the game passes over. It changes nothing.
 *
 * @param originalSave gives the save of which a file is a copy, if it is one
 */
public record StoreCheck(BonesStore store, Strangers strangers, Function<Path, Optional<Path>> originalSave) {
    /**
     * What a check found.
     *
     * @param files how many bones files were checked
     * @param flaws what must be put right
     * @param skipped what the game does without
     */
    public record Checked(int files, List<FileProblem> flaws, List<FileProblem> skipped) {}

    private record Findings(
            Path file, @Nullable Identity identity, List<FileProblem> flaws, List<FileProblem> skipped) {}

    /** Checks these files, and the bones in these folders; with none, all who haunt or rest, and the rest of the home. */
    public Checked of(List<Path> paths) {
        List<Findings> all = files(paths).parallelStream().map(this::examine).toList();
        Stream<FileProblem> flaws =
                Stream.concat(all.stream().flatMap(found -> found.flaws().stream()), clashes(all).stream());
        Stream<FileProblem> skipped = Stream.concat(
                all.stream().flatMap(found -> found.skipped().stream()),
                paths.isEmpty() ? ConflictCopies.in(store.home, ids(), originalSave).stream() : Stream.empty());
        return new Checked(
                all.size(), flaws.distinct().toList(), skipped.distinct().toList());
    }

    private List<Path> files(List<Path> paths) {
        return paths.isEmpty()
                ? store.files(StoreArea.HAUNTING, StoreArea.GRAVEYARD)
                : paths.stream()
                        .flatMap(path -> Files.isDirectory(path) && !BonesFolders.isBones(path)
                                ? store.folders.under(path).stream()
                                : Stream.of(path))
                        .toList();
    }

    private Findings examine(Path file) {
        List<FileProblem> flaws = new ArrayList<>();
        List<FileProblem> skipped = new ArrayList<>();
        try {
            Bones bones = store.format.read(file);
            skipped.addAll(UnknownParts.of(file, bones, store.catalogue));
            if (store.areaOf(file).isPresent()
                    && store.histories.read(bones.id(), flaws::add).stream().anyMatch(line -> line.entry() == null)) {
                skipped.add(FileProblem.of(
                        store.histories.file(bones.id()), "has entries of an unknown kind, which are skipped"));
            }
            Handover.of(new StoredBones(Departed.fresh(bones), file, null), store.catalogue);
            if (bones.won() && Dates.isFuture(Instant.parse(bones.diedAt()), Instant.now())) {
                skipped.add(new FileProblem(
                        file.toString(), 0, "diedAt", "is in the future, so this winner is not the Keeper"));
            }
            return new Findings(file, Identity.of(bones), flaws, skipped);
        } catch (UserError error) {
            flaws.add(FileProblem.behind(error, file));
            return new Findings(file, null, flaws, skipped);
        }
    }

    private static List<FileProblem> clashes(List<Findings> all) {
        IdRegister register = new IdRegister();
        return all.stream()
                .flatMap(found -> Stream.ofNullable(found.identity())
                        .flatMap(identity -> register.enter(identity, found.file()).stream()))
                .toList();
    }

    private Set<String> ids() {
        return Stream.concat(
                        store.files(StoreArea.values()).stream().map(store.folders::idOf),
                        store.catalogue.places().stream()
                                .flatMap(place -> strangers.ids(store.catalogue.pool(place)).stream()))
                .collect(Collectors.toSet());
    }
}
