package charnel.cli.morgue;

import charnel.cli.shell.ChildFailure;
import charnel.cli.shell.DisplayOption;
import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.protocol.Ending;
import charnel.protocol.Game;
import charnel.protocol.Report;
import charnel.protocol.View;
import charnel.store.release.Release;
import charnel.store.release.ReleaseRunner;
import charnel.store.save.Playback;
import charnel.text.English;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        header = "Watch a finished game, or check that it plays back.",
        description =
                "A replay holds for the rules that recorded it. One from an earlier release is played by that release.",
        footer = {"  charnel replay Mira", "  charnel replay morgue/morgue-Mira-20261225-091402.replay --verify"})
public final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A replay, or whatever names its dump to 'charnel morgue show'.")
    String which = "";

    @Option(names = "--verify", description = "Check every turn against the record, with no screen.")
    boolean verify;

    @Mixin
    final JsonOption format = new JsonOption();

    @Mixin
    final DisplayOption display = new DisplayOption();

    private record Verified(
            Path file,
            boolean verified,
            String name,
            long seed,
            int commands,
            int turns,
            String place,
            Ending.@Nullable Outcome outcome) {}

    @Override
    public void run() {
        if (format.json && !verify) {
            throw new UsageError("--json needs --verify.");
        }
        Path file = new DumpFinder(context.store()).findWithReplay(which);
        Playback.earlierRelease(file).ifPresentOrElse(release -> handOver(file, release), () -> play(file));
    }

    private void handOver(Path file, Release release) {
        List<String> args = new ArrayList<>(List.of("replay"));
        if (verify) {
            args.add("--verify");
        }
        if (format.json) {
            args.add("--json");
        }
        if (display.window) {
            args.add("--window");
        }
        if (context.data != null) {
            args.add("--data=" + context.data);
        }
        args.addAll(List.of("--", file.toString()));
        int code = new ReleaseRunner(release, context.shell()::complain)
                .run(args, context.home().saves().resolve("options.txt"));
        if (code != 0) {
            throw new ChildFailure(code);
        }
    }

    private void play(Path file) {
        Playback playback = Playback.open(file, context.catalogue());
        if (verify) {
            playback.verify();
            report(file, playback);
        } else {
            display.app(context).replay(new Checked(playback), playback.commands());
        }
    }

    private void report(Path file, Playback playback) {
        View view = playback.game().view();
        String name = view.hero().name();
        String place = view.floor().place().toString();
        format.print(
                context,
                () -> new Verified(
                        file,
                        true,
                        name,
                        view.setup().seed(),
                        playback.length(),
                        view.turn(),
                        place,
                        view.ending().map(Ending::outcome).orElse(null)),
                () -> List.of(
                        "Verified: " + English.count(playback.length(), "command") + " over "
                                + English.count(view.turn(), "turn") + " play back as recorded.",
                        name + ", " + place + ": "
                                + view.ending().map(Ending::cause).orElse("still alive") + "."));
    }

    /** The screen submits the replay's own commands in order, so each is a step, which is checked against the record. */
    private record Checked(Playback playback) implements Game {
        @Override
        public View view() {
            return playback.game().view();
        }

        @Override
        public List<Report> submit(charnel.protocol.Command next) {
            return playback.step();
        }
    }
}
