package charnel.cli.bones;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        header = "Undo a deletion, or call back a ghost that faded.",
        description = "Deleted bones go back to where they were.",
        footer = {"  charnel bones list --trash", "  charnel bones restore Mira"})
final class BonesRestoreCommand extends Subcommand {
    @Parameters(arity = "0..*", paramLabel = "BONES", description = BonesCommand.WHICH)
    List<String> which = new ArrayList<>();

    @Option(names = "--all", description = "Restore all that are in the trash.")
    boolean all;

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        if (all != which.isEmpty()) {
            throw new UsageError("Name the bones to restore, or give --all, but not both.");
        }
        List<StoredBones> chosen = all
                ? context.store().bones().list(StoreArea.TRASH)
                : context.findBones(which, StoreArea.TRASH, StoreArea.GRAVEYARD);
        String now =
                Instant.now().truncatedTo(java.time.temporal.ChronoUnit.SECONDS).toString();
        List<StoredBones> restored = chosen.stream()
                .map(stored -> context.store().bonesWriter().restore(stored, now))
                .toList();
        format.print(
                context,
                () -> restored.stream()
                        .map(stored -> BonesReport.of(stored, context.catalogue(), false))
                        .toList(),
                () -> restored.isEmpty()
                        ? List.of("The trash holds nothing to restore.")
                        : restored.stream().map(BonesRestoreCommand::sentence).toList());
    }

    private static String sentence(StoredBones stored) {
        return BonesLabel.of(stored)
                + (stored.area() == StoreArea.HAUNTING ? " haunts again." : " is back in the graveyard.");
    }
}
