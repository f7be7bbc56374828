package charnel.cli;

import charnel.content.Catalogue;
import charnel.content.RuleSet;
import charnel.protocol.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that decide which of the dead a game meets. */
final class GhostOptions {
    private static final int CERTAIN = 100;

    @Option(
            names = "--ghosts",
            paramLabel = "RULES",
            completionCandidates = Choices.OfRuleSet.class,
            description = "The rule set: all (the default), crawl, hack or none.")
    @Nullable
    String ghosts;

    @Option(names = "--no-strangers", description = "Leave out the ghosts that come with the game.")
    boolean noStrangers;

    @Option(
            names = "--vault-chance",
            paramLabel = "PERCENT",
            description =
                    "The chance of a ghost vault on each floor from D:3. A game with a changed chance is not scored.")
    @Nullable
    Integer vaultChance;

    @Option(
            names = "--wizard",
            description = "Wizard mode, which is not scored, and alone meets the bones that it leaves.")
    boolean wizard;

    RuleSet rules(Catalogue catalogue) {
        return Choices.one("--ghosts", ghosts == null ? RuleSet.DEFAULT : ghosts, catalogue.ruleSets());
    }

    Setup setup(Catalogue catalogue, String name, String species, String background, long seed, String player) {
        RuleSet rules = rules(catalogue);
        if (vaultChance != null && (vaultChance < 0 || vaultChance > CERTAIN)) {
            throw new WrongCall("--vault-chance must be from 0 to 100, not " + vaultChance + ".");
        }
        Integer changed = vaultChance == null || vaultChance == rules.vaultPercent() ? null : vaultChance;
        return new Setup(name, species, background, seed, player, rules.id(), !noStrangers, changed, wizard, false);
    }
}
