package charnel.cli;

import charnel.ui.App;
import charnel.ui.Launch;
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
            "  charnel play --vault-chance 100    a ghost on every floor from D:3",
            "  charnel bones list                 who haunts",
            "  charnel morgue show                the last game's dump"
        },
        subcommands = {
            PlayCommand.class,
            BonesCommand.class,
            MorgueCommand.class,
            ScoresCommand.class,
            MapCommand.class,
            ReplayCommand.class,
            SimCommand.class,
            DataCommand.class,
            CompletionCommand.class
        })
final class CharnelCommand implements Runnable {
    @Mixin
    final PlayOptions options = new PlayOptions();

    @Mixin
    final Call call;

    CharnelCommand(Call call) {
        this.call = call;
    }

    @Override
    public void run() {
        Launch launch = options.launch(call);
        App app = options.screening.app(call);
        call.part(options.namesAHero() ? app.play(launch) : app.title(launch));
    }
}
