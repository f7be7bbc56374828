package charnel.protocol;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.creature.Background;
import charnel.content.dead.RuleSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game that everyone plays on one day. {@link GameStarter#daily} gives today's, and {@link #setup} starts it.
 *
 * @param date in UTC, as 2026-12-25
 * @param species an id, as is {@code background}
 */
public record DailyGame(String date, long seed, String species, String background) {
    /** The hero is always one that the content recommends. */
    public static DailyGame of(Catalogue catalogue, String date, String release) {
        Rng rng = Rng.stream(0, "daily " + date + " " + release);
        long seed = rng.nextLong();
        Background background = rng.pick(catalogue.backgrounds().all());
        String species = rng.pickAny(background.recommended())
                .orElseGet(() -> rng.pick(catalogue.species().all()).id());
        return new DailyGame(date, seed, species, background.id());
    }

    /** Whether the try counts is settled by {@link GameStarter#start}. */
    public Setup setup(String name, String player) {
        return new Setup(
                name,
                species,
                background,
                seed,
                player,
                RuleSet.DEFAULT,
                true,
                null,
                false,
                false,
                null,
                List.of(),
                new Try(date, true));
    }

    /** Marks a game as a try at the daily game. Only a player's first is scored. */
    public record Try(String date, boolean first) {}

    /**
     * How one player stands with a day's game.
     *
     * @param inProgress the name of the hero of their latest try, if it is saved and can be resumed
     */
    public record Standing(
            DailyGame game, boolean tried, @Nullable String inProgress) {}
}
