package charnel.cli.play;

import charnel.bones.BonesSource;
import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Lookup;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.TypedName;
import charnel.cli.shell.UsageError;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.protocol.Setup;
import charnel.store.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "map",
        header = "Print a floor as a game would build it now.",
        description = "It draws on the bones in the store, and changes nothing there.",
        footer = {
            "  charnel map --seed 7 --place D:5",
            "  charnel map --seed 1 --place Lair:2 --vault-chance 100",
            "  charnel map --seed 1 --place D:5 --count 100 --json"
        })
public final class MapCommand extends Subcommand {
    @Option(names = "--seed", required = true, paramLabel = "N", description = "The game's seed, of 64 bits.")
    long seed;

    @Option(
            names = "--place",
            required = true,
            paramLabel = "PLACE",
            completionCandidates = Lookup.OfPlace.class,
            description = "The floor, such as D:5 or Temple.")
    String place = "";

    @Option(names = "--count", paramLabel = "K", description = "Print it for K seeds, counting up from N.")
    int count = 1;

    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "Whose dead are awaited first. The default is your account.")
    @Nullable
    String player;

    @Mixin
    final GhostOptions ghosts = new GhostOptions();

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        if (count < 1) {
            throw new UsageError("--count must be at least 1, not " + count + ".");
        }
        Place floor = Lookup.place(place, context.catalogue());
        BonesSource source = context.store().source();
        for (int i = 0; i < count; i++) {
            FloorPlan plan = FloorPlan.build(context.catalogue(), setup(seed + i), floor, source);
            context.out().lines(format.json ? List.of(Json.line(plan.report())) : plan.lines());
            if (!format.json && i < count - 1) {
                context.out().line("");
            }
        }
    }

    /** No floor depends on who the hero is. */
    private Setup setup(long gameSeed) {
        Catalogue catalogue = context.catalogue();
        return new Setup(
                "Nobody",
                catalogue.species().all().get(0).id(),
                catalogue.backgrounds().all().get(0).id(),
                gameSeed,
                TypedName.ofPlayer(player),
                ghosts.rules(context).id(),
                !ghosts.noStrangers,
                ghosts.changedChance(context),
                ghosts.wizard,
                false);
    }
}
