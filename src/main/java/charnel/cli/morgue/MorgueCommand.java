package charnel.cli.morgue;

import picocli.CommandLine.Command;

@Command(
        name = "morgue",
        header = "Find and print the dumps of finished games.",
        synopsisSubcommandLabel = "COMMAND",
        description = "Every ending leaves a dump, with a replay beside it.",
        footer = {"  charnel morgue list --place D:5", "  charnel morgue show"},
        subcommands = {MorgueListCommand.class, MorgueShowCommand.class})
public final class MorgueCommand {
    private MorgueCommand() {}
}
