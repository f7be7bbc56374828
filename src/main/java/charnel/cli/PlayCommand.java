package charnel.cli;

import charnel.ui.Launch;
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
            "  charnel play --vault-chance 100",
            "  charnel play --ghosts hack --seed 7"
        })
final class PlayCommand implements Runnable {
    private final Call call;

    @Mixin
    final PlayOptions options = new PlayOptions();

    PlayCommand(Call call) {
        this.call = call;
    }

    @Override
    public void run() {
        Launch launch = options.launch(call);
        call.part(options.screening.app(call).play(launch));
    }
}
