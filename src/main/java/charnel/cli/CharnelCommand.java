package charnel.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ScopeType;

@Command(
        name = "charnel",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        headerHeading = "",
        synopsisHeading = "%nUsage: ",
        descriptionHeading = "%n",
        parameterListHeading = "%nArguments:%n",
        optionListHeading = "%nOptions:%n",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        header = "A roguelike in which the dead come back.",
        description = "With no command, it opens the title screen. Every command has --help.",
        footer = {
            "  charnel                            the title screen",
            "  charnel bones list                 who haunts",
            "  charnel morgue show                the last game's dump"
        },
        subcommands = {
            BonesCommand.class,
            MorgueCommand.class,
            ScoresCommand.class,
            MapCommand.class,
            DataCommand.class,
            CompletionCommand.class
        })
final class CharnelCommand {
    @Mixin
    final Call call;

    CharnelCommand(Call call) {
        this.call = call;
    }
}
