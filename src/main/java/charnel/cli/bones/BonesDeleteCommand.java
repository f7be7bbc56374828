package charnel.cli.bones;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.protocol.UserError;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.text.Clean;
import charnel.text.English;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "delete",
        header = "Move bones to the trash, after asking.",
        description = "Nothing is destroyed: 'charnel bones restore' undoes it.",
        footer = {"  charnel bones delete Mira", "  charnel bones delete --yes --all"})
final class BonesDeleteCommand extends Subcommand {
    private static final int MOST_NAMED = 10;

    @Parameters(arity = "0..*", paramLabel = "BONES", description = BonesCommand.WHICH)
    List<String> which = new ArrayList<>();

    @Option(names = "--all", description = "Delete all the dead, the graveyard's too.")
    boolean all;

    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask.")
    boolean yes;

    @Mixin
    final JsonOption format = new JsonOption();

    /** A file to delete, with its bones if they can be read. */
    private record Doomed(Path file, @Nullable StoredBones stored) {
        String label() {
            return stored == null
                    ? Clean.line(file.toString())
                    : BonesLabel.of(stored).toString();
        }
    }

    private record Deleted(@Nullable String id, Path file) {}

    @Override
    public void run() {
        if (all != which.isEmpty()) {
            throw new UsageError("Name the bones to delete, or give --all, but not both.");
        }
        List<Doomed> doomed =
                all ? everyone() : which.stream().map(this::find).distinct().toList();
        List<Doomed> deleted = doomed.isEmpty() || yes || agrees(doomed) ? doomed : List.of();
        deleted.forEach(this::delete);
        format.print(
                context,
                () -> deleted.stream()
                        .map(one -> new Deleted(
                                one.stored() == null ? null : one.stored().id(), one.file()))
                        .toList(),
                () -> summary(deleted));
    }

    private List<Doomed> everyone() {
        return context.store().bones().files(StoreArea.HAUNTING, StoreArea.GRAVEYARD).stream()
                .map(file -> new Doomed(file, null))
                .toList();
    }

    private Doomed find(String name) {
        Optional<Path> path = context.store().bones().asPath(name);
        if (path.isEmpty()) {
            StoredBones stored = context.store().bones().find(name, StoreArea.HAUNTING, StoreArea.GRAVEYARD);
            return new Doomed(stored.file(), stored);
        }
        // A path is not read, so that a damaged file can be cleared away.
        Path file = path.get().toAbsolutePath().normalize();
        if (context.store()
                .bones()
                .areaOf(file)
                .filter(area -> area != StoreArea.TRASH)
                .isEmpty()) {
            throw new UserError(name + " is not among the store's bones, so nothing was deleted.");
        }
        return new Doomed(file, null);
    }

    private boolean agrees(List<Doomed> doomed) {
        return context.shell().agrees("Move " + names(doomed) + " to the trash?");
    }

    private void delete(Doomed doomed) {
        StoredBones stored = doomed.stored();
        if (stored != null) {
            context.store().bonesWriter().delete(stored);
        } else {
            context.store().bonesWriter().delete(doomed.file());
        }
    }

    private String names(List<Doomed> doomed) {
        return all || doomed.size() > MOST_NAMED
                ? English.count(doomed.size(), "bones file")
                : English.list(doomed.stream().map(Doomed::label).toList());
    }

    private List<String> summary(List<Doomed> deleted) {
        List<String> lines = new ArrayList<>();
        lines.add(deleted.isEmpty() ? "Nothing was deleted." : "Moved " + names(deleted) + " to the trash.");
        if (!deleted.isEmpty()) {
            StoredBones only = deleted.size() == 1 ? deleted.get(0).stored() : null;
            lines.add(
                    only == null
                            ? "To undo this, see 'charnel bones list --trash' and 'charnel bones restore --help'."
                            : "To undo this: charnel bones restore " + only.id());
        }
        if (context.store().bones().files(StoreArea.HAUNTING).isEmpty()) {
            lines.add("Strangers, the ghosts that come with the game, still haunt its vaults.");
            lines.add("To turn them off, play with --no-strangers, or with --ghosts none.");
        }
        return lines;
    }
}
