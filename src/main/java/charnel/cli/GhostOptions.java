package charnel.cli;

import charnel.content.RuleSet;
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
    String ruleSet(Call call) {
        return ghosts == null ? null : rules(call).id();
    }

    /** The vault chance, unless it is the rule set's own, which is no change. */
    @Nullable
    Integer changedChance(Call call) {
        if (vaultChance != null && (vaultChance < 0 || vaultChance > CERTAIN)) {
            throw new WrongCall("--vault-chance must be from 0 to 100, not " + vaultChance + ".");
        }
        return vaultChance == null || vaultChance == rules(call).vaultPercent() ? null : vaultChance;
    }

    RuleSet rules(Call call) {
        return Lookup.one(
                "--ghosts",
                ghosts == null ? RuleSet.DEFAULT : ghosts,
                call.catalogue().ruleSets());
    }
}
