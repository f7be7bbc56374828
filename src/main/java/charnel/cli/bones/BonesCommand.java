package charnel.cli.bones;

import picocli.CommandLine.Command;

@Command(
        name = "bones",
        header = "List, inspect, delete, swap and duel the dead.",
        description = BonesCommand.WHICH,
        synopsisSubcommandLabel = "COMMAND",
        footer = {"  charnel bones list --place D:5", "  charnel bones show Mira"},
        subcommands = {
            BonesListCommand.class,
            BonesShowCommand.class,
            BonesDeleteCommand.class,
            BonesRestoreCommand.class,
            BonesCheckCommand.class,
            BonesExportCommand.class,
            BonesImportCommand.class,
            BonesDuelCommand.class
        })
public final class BonesCommand {
    static final String WHICH =
            "Bones are named by a path, an id, the start of an id, or a hero's name that only one has.";

    private BonesCommand() {}
}
