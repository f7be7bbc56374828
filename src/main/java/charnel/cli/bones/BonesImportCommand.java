package charnel.cli.bones;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.store.bones.Importer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        header = "Take in a friend's ghosts.",
        description = "Everything is checked before anything is written. Ghosts that you already have are skipped.",
        footer = {"  charnel bones import ghosts.zip", "  charnel bones import from-a-friend.json"})
final class BonesImportCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Zips, bones files or folders of them.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        List<Importer.Offered> offered = context.store().importer().take(paths);
        format.print(
                context,
                () -> offered,
                () -> offered.isEmpty()
                        ? List.of("There were no bones to import.")
                        : offered.stream().map(BonesImportCommand::sentence).toList());
    }

    private static String sentence(Importer.Offered ghost) {
        BonesLabel label = new BonesLabel(ghost.id(), ghost.name(), ghost.place());
        return ghost.added() ? "Imported " + label + "." : "Skipped " + label + ", who is already here.";
    }
}
