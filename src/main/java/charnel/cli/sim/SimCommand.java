package charnel.cli.sim;

import charnel.bones.BonesSource;
import charnel.bot.PlayStyle;
import charnel.bot.tally.HeroPicker;
import charnel.bot.tally.Result;
import charnel.bot.tally.Summary;
import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Lookup;
import charnel.cli.shell.ProgressBar;
import charnel.cli.shell.Shell;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.content.Alias;
import charnel.content.Catalogue;
import charnel.engine.Engine;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.store.bones.Strangers;
import charnel.store.bones.StrangersOnlySource;
import charnel.store.json.Json;
import charnel.text.Ids;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sim",
        header = "Have the bot play, and sum up its games.",
        description = "It meets the bundled strangers, and changes the store only with --record.",
        footer = {
            "  charnel sim --games 100",
            "  charnel sim --games 20 --species minotaur --background berserker",
            "  charnel sim --games 100 --style tab",
            "  charnel sim --games 5 --seed 7 --record"
        })
public final class SimCommand extends Subcommand {
    private static final int MOST_THREADS = 1024;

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

    @Option(
            names = "--god",
            paramLabel = "G",
            completionCandidates = Lookup.OfGod.class,
            description =
                    "Worshipped by each hero who starts with no god, and whom it accepts. Default: the bot's choice.")
    @Nullable
    String god;

    @Option(
            names = "--style",
            paramLabel = "STYLE",
            description =
                    "full, the default; or tab, which only explores, fights the nearest, rests, wears the best gear and descends.")
    String style = Ids.of(PlayStyle.FULL);

    @Option(
            names = "--record",
            description =
                    "Play one career, a game at a time: meet the store's dead, and leave bones, dumps and replays there.")
    boolean record;

    @Option(names = "--read-store", description = "Meet the store's dead, and leave the store as it is.")
    boolean readStore;

    @Option(names = "--threads", paramLabel = "T", description = "Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--make-strangers",
            paramLabel = "DIR",
            description = "Write a varied few of the dead here, in place of the strangers there.")
    @Nullable
    Path strangersFolder;

    @Option(
            names = "--add",
            description =
                    "With --make-strangers: keep those that are there, and fill each pool to four, or add one to it.")
    boolean add;

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        check();
        PlayStyle way = playStyle();
        Catalogue catalogue = context.catalogue();
        HeroPicker heroes = new HeroPicker(
                catalogue,
                species == null ? null : Lookup.id("--species", species, Alias.Sort.SPECIES, catalogue),
                background == null ? null : Lookup.id("--background", background, Alias.Sort.BACKGROUND, catalogue));
        String faith = god == null ? null : Lookup.id("--god", god, Alias.Sort.GOD, catalogue);
        BonesSource dead = new StrangersOnlySource(new Strangers(catalogue, context.data));
        if (record) {
            GameStarter starter = context.store().starter();
            play(gameSeed -> {
                try (Session session = starter.start(heroes.setup(gameSeed))) {
                    return Result.ofPlaying(session, way, faith);
                }
            });
        } else if (strangersFolder != null) {
            StrangerPicker picker = new StrangerPicker(catalogue);
            play(gameSeed -> picker.audition(heroes.setup(gameSeed), dead, faith));
            if (add) {
                picker.add(strangersFolder);
            } else {
                picker.write(strangersFolder);
            }
        } else {
            Supplier<BonesSource> source = readStore ? context.store()::source : () -> dead;
            play(gameSeed ->
                    Result.ofPlaying(Engine.start(catalogue, heroes.setup(gameSeed), source.get()), way, faith));
        }
    }

    private PlayStyle playStyle() {
        return Arrays.stream(PlayStyle.values())
                .filter(one -> Ids.of(one).equalsIgnoreCase(style))
                .findFirst()
                .orElseThrow(() -> new UsageError("--style must be full or tab, not " + style + "."));
    }

    private void check() {
        if (record && strangersFolder != null) {
            throw new UsageError("--record and --make-strangers cannot be given together.");
        }
        if (readStore && (record || strangersFolder != null)) {
            throw new UsageError("--read-store cannot be given with --record or --make-strangers.");
        }
        if (strangersFolder != null && playStyle() != PlayStyle.FULL) {
            throw new UsageError("--make-strangers needs --style full.");
        }
        if (god != null && playStyle() != PlayStyle.FULL) {
            throw new UsageError("--god cannot be given with --style tab.");
        }
        if (add && strangersFolder == null) {
            throw new UsageError("--add needs --make-strangers.");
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
        // Each game of a career meets the dead of those before it.
        new SeedBatch(seed, games, record ? 1 : threads).run(game, result -> {
            bar.advance();
            if (format.json) {
                context.out().line(Json.line(GameLine.of(result)));
            } else {
                results.add(result);
            }
        });
        if (!format.json) {
            context.out().lines(new Summary(context.catalogue(), results).lines());
        }
    }
}
