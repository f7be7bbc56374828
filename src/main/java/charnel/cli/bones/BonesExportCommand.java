package charnel.cli.bones;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.protocol.UserError;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.text.Clean;
import charnel.text.English;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        header = "Pack ghosts, with their histories, dumps and replays, into a zip.",
        description = "A friend takes them in with 'charnel bones import'.",
        footer = {"  charnel bones export ghosts.zip", "  charnel bones export mira.zip Mira"})
final class BonesExportCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "ZIP",
            description = "The file to write. It may replace an earlier export, and nothing else.")
    Path zip = Path.of("");

    @Parameters(
            index = "1..*",
            paramLabel = "BONES",
            description = BonesCommand.WHICH + " The default is all who haunt.")
    List<String> which = new ArrayList<>();

    @Mixin
    final JsonOption format = new JsonOption();

    private record Exported(Path file, List<BonesLabel> ghosts) {}

    @Override
    public void run() {
        List<StoredBones> dead = which.isEmpty()
                ? context.store().bones().list(StoreArea.HAUNTING)
                : context.findBones(which, StoreArea.HAUNTING, StoreArea.GRAVEYARD);
        if (dead.isEmpty()) {
            throw new UserError("None of your dead haunt the dungeon, so there is nothing to export.");
        }
        List<StoredBones> packed = context.store().exporter().write(zip, dead);
        format.print(
                context,
                () -> new Exported(zip, packed.stream().map(BonesLabel::of).toList()),
                () -> List.of("Packed " + English.count(packed.size(), "ghost") + " into " + Clean.line(zip.toString())
                        + ", for 'charnel bones import'."));
    }
}
