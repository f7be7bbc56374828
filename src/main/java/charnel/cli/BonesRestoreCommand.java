package charnel.cli;

import charnel.store.bones.Area;
import charnel.store.bones.Filed;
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
final class BonesRestoreCommand implements Runnable {
    private final Call call;

    @Parameters(arity = "0..*", paramLabel = "BONES", description = BonesCommand.WHICH)
    List<String> which = new ArrayList<>();

    @Option(names = "--all", description = "Restore all that are in the trash.")
    boolean all;

    @Mixin
    final JsonOption format = new JsonOption();

    BonesRestoreCommand(Call call) {
        this.call = call;
    }

    @Override
    public void run() {
        if (all != which.isEmpty()) {
            throw new WrongCall("Name the bones to restore, or give --all, but not both.");
        }
        List<Filed> chosen =
                all ? call.store().bones().list(Area.TRASH) : call.findBones(which, Area.TRASH, Area.GRAVEYARD);
        String now =
                Instant.now().truncatedTo(java.time.temporal.ChronoUnit.SECONDS).toString();
        List<Filed> restored = chosen.stream()
                .map(filed -> call.store().sexton().restore(filed, now))
                .toList();
        format.print(
                call,
                () -> restored.stream()
                        .map(filed -> BonesReport.of(filed, call.catalogue(), false))
                        .toList(),
                () -> restored.isEmpty()
                        ? List.of("The trash holds nothing to restore.")
                        : restored.stream().map(BonesRestoreCommand::sentence).toList());
    }

    private static String sentence(Filed filed) {
        return Brief.of(filed) + (filed.area() == Area.HAUNTING ? " haunts again." : " is back in the graveyard.");
    }
}
