package charnel.cli.data;

import picocli.CommandLine.Command;

@Command(
        name = "data",
        header = "Check the game's content.",
        synopsisSubcommandLabel = "COMMAND",
        description = "To play with content of your own, give --data to any command.",
        footer = "  charnel data check",
        subcommands = DataCheckCommand.class)
public final class DataCommand {
    private DataCommand() {}
}
