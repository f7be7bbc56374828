package charnel.cli.play;

import charnel.cli.shell.CommandContext;
import charnel.cli.shell.Lookup;
import charnel.cli.shell.UsageError;
import charnel.content.Alias;
import charnel.content.Catalogue;
import charnel.content.dead.RuleSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that decide which of the dead a game meets. */
final class GhostOptions {
    private static final int CERTAIN = 100;

    @Option(
            names = "--ghosts",
            paramLabel = "RULES",
            completionCandidates = Lookup.OfRuleSet.class,
            description = "The rule set: all (the default), crawl, hack or none.")
    @Nullable
    String ghosts;

    @Option(names = "--no-strangers", description = "Leave out the ghosts that come with the game.")
    boolean noStrangers;

    @Option(
            names = "--vault-chance",
            paramLabel = "PERCENT",
            description = "The chance of a ghost vault on a new floor. Changing it leaves the game unscored.")
    @Nullable
    Integer vaultChance;

    @Option(
            names = "--wizard",
            description = "Wizard mode, which is not scored, and alone meets the bones that it leaves.")
    boolean wizard;

    /** The id of the rule set, if one was asked for. */
    @Nullable
    String ruleSet(CommandContext context) {
        return ghosts == null ? null : rules(context).id();
    }

    /** The vault chance, unless it is the rule set's own, which is no change. */
    @Nullable
    Integer changedChance(CommandContext context) {
        if (vaultChance != null && (vaultChance < 0 || vaultChance > CERTAIN)) {
            throw new UsageError("--vault-chance must be from 0 to 100, not " + vaultChance + ".");
        }
        return vaultChance == null || vaultChance == rules(context).vaultPercent() ? null : vaultChance;
    }

    RuleSet rules(CommandContext context) {
        Catalogue catalogue = context.catalogue();
        return catalogue
                .ruleSets()
                .get(Lookup.id("--ghosts", ghosts == null ? RuleSet.DEFAULT : ghosts, Alias.Sort.RULE_SET, catalogue));
    }
}
