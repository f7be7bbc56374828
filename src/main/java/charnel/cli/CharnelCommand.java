package charnel.cli;

import charnel.cli.bones.BonesCommand;
import charnel.cli.bones.LegendsCommand;
import charnel.cli.data.DataCommand;
import charnel.cli.morgue.MorgueCommand;
import charnel.cli.morgue.ReplayCommand;
import charnel.cli.morgue.ScoresCommand;
import charnel.cli.play.MapCommand;
import charnel.cli.play.PlayCommand;
import charnel.cli.play.PlayOptions;
import charnel.cli.serve.AccountsCommand;
import charnel.cli.serve.ServeCommand;
import charnel.cli.shell.CommandContext;
import charnel.cli.sim.SimCommand;
import charnel.ui.App;
import charnel.ui.LaunchOptions;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ScopeType;

@Command(
        name = "charnel",
        scope = ScopeType.INHERIT,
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
        })
final class CharnelCommand implements Runnable {
    /** Not in the annotation, so that {@link Parser} can set up only those that a call names. */
    static final List<Class<?>> COMMANDS = List.of(
            PlayCommand.class,
            BonesCommand.class,
            LegendsCommand.class,
            MorgueCommand.class,
            ScoresCommand.class,
            MapCommand.class,
            ReplayCommand.class,
            SimCommand.class,
            ServeCommand.class,
            AccountsCommand.class,
            DataCommand.class,
            CompletionCommand.class);

    @Mixin
    final PlayOptions options = new PlayOptions();

    @Mixin
    final CommandContext context;

    CharnelCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        LaunchOptions launch = options.launch(context);
        App app = options.display.app(context);
        context.part(options.namesAHero() ? app.play(launch) : app.title(launch));
    }
}
