package charnel.cli.play;

import charnel.cli.shell.Subcommand;
import charnel.ui.LaunchOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "play",
        header = "Start or resume a game.",
        description =
                "With a name, a species and a background, it goes straight to the map. A name that has a game in progress resumes it.",
        footer = {
            "  charnel play",
            "  charnel play --name Ash --species kobold --background conjurer",
            "  charnel play --daily",
            "  charnel play --vault-chance 100",
            "  charnel play --vow thirst --vow no-retreat",
            "  charnel play --ghosts hack --seed 7"
        })
public final class PlayCommand extends Subcommand {
    @Mixin
    public final PlayOptions options = new PlayOptions();

    @Override
    public void run() {
        LaunchOptions launch = options.launch(context);
        context.part(options.display.app(context).play(launch));
    }
}
