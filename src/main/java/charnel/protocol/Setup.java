package charnel.protocol;

import charnel.content.dead.RuleSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The choices that start a game.
 *
 * @param player the account that its bones will name
 * @param ghosts the id of the rule set
 * @param vaultChance a percent to use in place of the rule set's
 * @param awaits the id of one of the player's own dead, to be awaited in place of the latest in its band
 * @param vows the ids of those taken
 * @param daily present in a daily game
 */
public record Setup(
        String name,
        String species,
        String background,
        long seed,
        String player,
        String ghosts,
        boolean strangers,
        @Nullable Integer vaultChance,
        boolean wizard,
        boolean bot,
        @Nullable String awaits,
        List<String> vows,
        DailyGame.@Nullable Try daily) {
    /** Any game but a daily one. */
    public Setup(
            String name,
            String species,
            String background,
            long seed,
            String player,
            String ghosts,
            boolean strangers,
            @Nullable Integer vaultChance,
            boolean wizard,
            boolean bot,
            @Nullable String awaits,
            List<String> vows) {
        this(name, species, background, seed, player, ghosts, strangers, vaultChance, wizard, bot, awaits, vows, null);
    }

    public Setup(
            String name,
            String species,
            String background,
            long seed,
            String player,
            String ghosts,
            boolean strangers,
            @Nullable Integer vaultChance,
            boolean wizard,
            boolean bot) {
        this(name, species, background, seed, player, ghosts, strangers, vaultChance, wizard, bot, null, List.of());
    }
    /** An ordinary game by a person. */
    public static Setup of(String name, String species, String background, long seed) {
        return new Setup(name, species, background, seed, "local", RuleSet.DEFAULT, true, null, false, false);
    }

    public boolean isScored() {
        return !wizard && vaultChance == null && (daily == null || daily.first());
    }
}
