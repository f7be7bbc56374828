package charnel.cli.sim;

import charnel.bones.BonesSource;
import charnel.bot.tally.HeroPicker;
import charnel.bot.tally.Result;
import charnel.bot.tally.Summary;
import charnel.cli.shell.CommandContext;
import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Lookup;
import charnel.cli.shell.ProgressBar;
import charnel.cli.shell.Shell;
import charnel.cli.shell.UsageError;
import charnel.content.Alias;
import charnel.content.Catalogue;
import charnel.engine.Engine;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.bones.Strangers;
import charnel.store.bones.StrangersOnlySource;
import charnel.store.json.Json;
import charnel.text.Ids;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sim",
        header = "Have the bot play, and sum up its games.",
        description = "It meets the bundled strangers, and touches the store only with --record.",
        footer = {
            "  charnel sim --games 100",
            "  charnel sim --games 20 --species minotaur --background berserker",
            "  charnel sim --games 5 --seed 7 --record"
        })
public final class SimCommand implements Runnable {
    private static final int MOST_THREADS = 1024;

    private final CommandContext context;

    @Option(names = "--games", required = true, paramLabel = "K", description = "How many to play.")
    int games;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first game's seed; the rest count up from it. Default: 1.")
    long seed = 1;

    @Option(
            names = "--species",
            paramLabel = "S",
            completionCandidates = Lookup.OfSpecies.class,
            description = "Default: drawn from each seed.")
    @Nullable
    String species;

    @Option(
            names = "--background",
            paramLabel = "B",
            completionCandidates = Lookup.OfBackground.class,
            description = "Default: drawn from each seed.")
    @Nullable
    String background;

    @Option(names = "--record", description = "Meet the store's dead, and leave bones, dumps and replays there.")
    boolean record;

    @Option(names = "--threads", paramLabel = "T", description = "Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--make-strangers",
            paramLabel = "DIR",
            description = "Write a varied few of the dead here, in place of the strangers there.")
    @Nullable
    Path strangersFolder;

    @Mixin
    final JsonOption format = new JsonOption();

    /** A line of the JSON report. */
    record Line(
            String seed,
            String species,
            String background,
            String outcome,
            String place,
            int xl,
            int turns,
            @Nullable String killer) {
        static Line of(Result result) {
            Setup setup = result.setup();
            return new Line(
                    Long.toString(setup.seed()),
                    setup.species(),
                    setup.background(),
                    Ids.of(result.outcome()),
                    result.place().toString(),
                    result.xl(),
                    result.turns(),
                    result.killer());
        }
    }

    SimCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        check();
        Catalogue catalogue = context.catalogue();
        HeroPicker heroes = new HeroPicker(
                catalogue,
                species == null ? null : Lookup.id("--species", species, Alias.Sort.SPECIES, catalogue),
                background == null ? null : Lookup.id("--background", background, Alias.Sort.BACKGROUND, catalogue));
        BonesSource dead = new StrangersOnlySource(new Strangers(catalogue, context.data));
        if (record) {
            GameStarter starter = context.store().starter();
            play(gameSeed -> {
                try (Session session = starter.start(heroes.setup(gameSeed))) {
                    return Result.ofPlaying(session);
                }
            });
        } else if (strangersFolder != null) {
            StrangerPicker picker = new StrangerPicker(catalogue);
            play(gameSeed -> picker.audition(heroes.setup(gameSeed), dead));
            picker.write(strangersFolder);
        } else {
            play(gameSeed -> Result.ofPlaying(Engine.start(catalogue, heroes.setup(gameSeed), dead)));
        }
    }

    private void check() {
        if (record && strangersFolder != null) {
            throw new UsageError("--record and --make-strangers cannot be given together.");
        }
        if (games < 1) {
            throw new UsageError("--games must be at least 1, not " + games + ".");
        }
        if (threads < 1 || threads > MOST_THREADS) {
            throw new UsageError("--threads must be from 1 to " + MOST_THREADS + ", not " + threads + ".");
        }
    }

    private void play(LongFunction<Result> game) {
        List<Result> results = new ArrayList<>();
        // JSON lines show their own progress, and a bar would be tangled among them.
        ProgressBar bar = new ProgressBar(
                Shell.isTerminal() && !format.json ? context.shell().err()::text : text -> {}, games);
        new SeedBatch(seed, games, threads).run(game, result -> {
            bar.advance();
            if (format.json) {
                context.out().line(Json.line(Line.of(result)));
            } else {
                results.add(result);
            }
        });
        if (!format.json) {
            context.out().lines(new Summary(context.catalogue(), results).lines());
        }
    }
}
