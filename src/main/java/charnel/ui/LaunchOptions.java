package charnel.ui;

import charnel.content.dead.RuleSet;
import charnel.protocol.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the command line has already settled about new games. Whatever is absent is asked for, or picked at random.
 *
 * @param species an id, as are {@code background}, {@code ghosts} and {@code vows}
 * @param daily the game is to be today's daily game
 */
public record LaunchOptions(
        @Nullable String name,
        @Nullable String species,
        @Nullable String background,
        @Nullable Long seed,
        String player,
        @Nullable String ghosts,
        boolean strangers,
        @Nullable Integer vaultChance,
        boolean wizard,
        List<String> vows,
        boolean daily) {
    /** A launch that takes no vows. */
    public LaunchOptions(
            @Nullable String name,
            @Nullable String species,
            @Nullable String background,
            @Nullable Long seed,
            String player,
            @Nullable String ghosts,
            boolean strangers,
            @Nullable Integer vaultChance,
            boolean wizard) {
        this(name, species, background, seed, player, ghosts, strangers, vaultChance, wizard, List.of(), false);
    }

    /** A launch that settles nothing. */
    public static LaunchOptions by(String player) {
        return new LaunchOptions(null, null, null, null, player, null, true, null, false);
    }

    String ruleSet() {
        return ghosts == null ? RuleSet.DEFAULT : ghosts;
    }

    Setup setup(
            String heroName,
            String speciesId,
            String backgroundId,
            String ruleSet,
            long freshSeed,
            @Nullable String awaits,
            List<String> taken) {
        return new Setup(
                heroName,
                speciesId,
                backgroundId,
                seed == null ? freshSeed : seed,
                player,
                ruleSet,
                strangers,
                vaultChance,
                wizard,
                false,
                awaits,
                taken);
    }
}
