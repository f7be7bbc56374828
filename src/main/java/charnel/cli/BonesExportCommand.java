package charnel.cli;

import charnel.protocol.Trouble;
import charnel.store.bones.Area;
import charnel.store.bones.Filed;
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
        header = "Pack ghosts, their histories and their dumps into a zip.",
        description = "A friend takes them in with 'charnel bones import'.",
        footer = {"  charnel bones export ghosts.zip", "  charnel bones export mira.zip Mira"})
final class BonesExportCommand implements Runnable {
    private final Call call;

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

    private record Exported(Path file, List<Brief> ghosts) {}

    BonesExportCommand(Call call) {
        this.call = call;
    }

    @Override
    public void run() {
        List<Filed> dead = which.isEmpty()
                ? call.store().bones().list(Area.HAUNTING)
                : call.findBones(which, Area.HAUNTING, Area.GRAVEYARD);
        if (dead.isEmpty()) {
            throw new Trouble("None of your dead haunt the dungeon, so there is nothing to export.");
        }
        call.store().exporter().write(zip, dead);
        format.print(
                call,
                () -> new Exported(zip, dead.stream().map(Brief::of).toList()),
                () -> List.of("Packed " + English.count(dead.size(), "ghost") + " into " + Clean.line(zip.toString())
                        + ", for 'charnel bones import'."));
    }
}
