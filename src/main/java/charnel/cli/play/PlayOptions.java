package charnel.cli.play;

import charnel.cli.shell.CommandContext;
import charnel.cli.shell.DisplayOption;
import charnel.cli.shell.Lookup;
import charnel.cli.shell.TypedName;
import charnel.cli.shell.UsageError;
import charnel.content.Alias;
import charnel.ui.LaunchOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command-line options for a new game. */
public final class PlayOptions {
    @Option(names = "--name", paramLabel = "NAME", description = "The hero's name.")
    @Nullable
    public String name;

    @Option(
            names = "--species",
            paramLabel = "SPECIES",
            completionCandidates = Lookup.OfSpecies.class,
            description = "The hero's species, such as human or deep-elf.")
    @Nullable
    public String species;

    @Option(
            names = "--background",
            paramLabel = "BACKGROUND",
            completionCandidates = Lookup.OfBackground.class,
            description = "The hero's background, such as fighter or conjurer.")
    @Nullable
    public String background;

    @Option(names = "--seed", paramLabel = "N", description = "The dungeon's seed, of 64 bits.")
    @Nullable
    public Long seed;

    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "Whom bones and scores name as the player. The default is your account.")
    @Nullable
    public String player;

    @Option(
            names = "--vow",
            paramLabel = "VOW",
            completionCandidates = Lookup.OfVow.class,
            description = "Take a vow, such as thirst: a harder rule for a higher score. Repeat it for more.")
    public List<String> vows = new ArrayList<>();

    @Option(
            names = "--daily",
            description = "Play today's daily game, which is the same for everyone. Your first try counts.")
    public boolean daily;

    @Mixin
    public final GhostOptions ghosts = new GhostOptions();

    @Mixin
    public final DisplayOption display = new DisplayOption();

    /** It waits for the content only if an option names some, so the title screen need not. */
    public LaunchOptions launch(CommandContext context) {
        if (daily) {
            refuseWhatTheDaySettles();
        }
        return new LaunchOptions(
                name == null ? null : TypedName.of("--name", name),
                species == null ? null : Lookup.id("--species", species, Alias.Sort.SPECIES, context.catalogue()),
                background == null
                        ? null
                        : Lookup.id("--background", background, Alias.Sort.BACKGROUND, context.catalogue()),
                seed,
                TypedName.ofPlayer(player),
                ghosts.ruleSet(context),
                !ghosts.noStrangers,
                ghosts.changedChance(context),
                ghosts.wizard,
                vows.stream()
                        .map(vow -> Lookup.id("--vow", vow, Alias.Sort.VOW, context.catalogue()))
                        .distinct()
                        .toList(),
                daily);
    }

    private void refuseWhatTheDaySettles() {
        refuse("--species", species != null);
        refuse("--background", background != null);
        refuse("--seed", seed != null);
        refuse("--vow", !vows.isEmpty());
        refuse("--ghosts", ghosts.ghosts != null);
        refuse("--no-strangers", ghosts.noStrangers);
        refuse("--vault-chance", ghosts.vaultChance != null);
        refuse("--wizard", ghosts.wizard);
    }

    private static void refuse(String option, boolean given) {
        if (given) {
            throw new UsageError(option + " cannot go with --daily, which is the same game for everyone.");
        }
    }

    public boolean namesAHero() {
        return daily || name != null || species != null || background != null;
    }
}
