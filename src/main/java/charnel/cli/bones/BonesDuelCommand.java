package charnel.cli.bones;

import charnel.bones.Departed;
import charnel.cli.shell.DisplayOption;
import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.engine.Engine;
import charnel.protocol.Game;
import charnel.store.bones.BonesStore;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.store.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "duel",
        header = "Fight a ghost now, or watch two fight.",
        description = "You face it in a vault, with a hero fit for its depth. Nothing stored is changed.",
        footer = {
            "  charnel bones duel Mira",
            "  charnel bones duel from-a-friend.json",
            "  charnel bones duel Mira --trials 50",
            "  charnel bones duel Mira from-a-friend.json"
        })
final class BonesDuelCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "BONES", description = BonesCommand.WHICH)
    String first = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "RIVAL",
            description = "Other bones, whose ghost fights in your place.")
    @Nullable
    String second;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the fight's rolls.")
    long seed = System.nanoTime();

    @Option(
            names = "--trials",
            paramLabel = "N",
            description =
                    "Have the bot fight it N times with no screen, as varied heroes, and report. BONES may then be a folder.")
    @Nullable
    Integer trials;

    @Mixin
    final JsonOption format = new JsonOption();

    @Mixin
    final DisplayOption display = new DisplayOption();

    @Override
    public void run() {
        if (trials == null ? format.json : trials < 1 || second != null) {
            throw new UsageError(
                    trials == null
                            ? "--json needs --trials."
                            : "--trials must be at least 1, and takes one ghost alone.");
        }
        if (trials != null) {
            runTrials(trials);
            return;
        }
        Departed ghost = find(first).departed();
        Departed rival = second == null ? null : find(second).departed();
        if (rival != null && rival.id().equals(ghost.id())) {
            throw new UsageError(ghost.name() + " cannot be both sides of a duel.");
        }
        Game duel = Engine.duel(context.catalogue(), seed, ghost, rival);
        if (rival == null) {
            display.app(context).duel(duel);
        } else {
            display.app(context).watchDuel(duel);
        }
    }

    /** A folder stands for every bones file in it, and gives a line of JSON for each. */
    private void runTrials(int count) {
        Optional<Path> folder = BonesStore.asFolder(first);
        if (folder.isEmpty()) {
            Trials result = Trials.run(context.catalogue(), find(first), seed, count);
            format.print(context, () -> result, result::lines);
            return;
        }
        for (Path file : context.store().bones().under(folder.get())) {
            Trials result =
                    Trials.run(context.catalogue(), context.store().bones().read(file), seed, count);
            context.out().lines(format.json ? List.of(Json.line(result)) : result.lines());
        }
    }

    private StoredBones find(String which) {
        return context.store().bones().find(which, StoreArea.HAUNTING, StoreArea.GRAVEYARD);
    }
}
