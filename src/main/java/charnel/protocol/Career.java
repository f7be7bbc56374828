package charnel.protocol;

import charnel.bones.Departed;
import charnel.bones.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the log and the store hold of one player.
 *
 * @param heroes oldest first
 * @param haunting the player's own dead who still haunt, newest first; like {@code met}, they may be abridged
 * @param met all the dead, anyone's and strangers, whose histories name one of these heroes' games
 * @param gone the player's own dead who no longer haunt
 */
public record Career(
        String player, List<Hero> heroes, List<Departed> haunting, List<Departed> gone, List<Departed> met) {

    /**
     * One finished game.
     *
     * @param id also that of its bones, and the game that histories name
     * @param points 0 if it was unscored, or is known only by its bones
     */
    public record Hero(
            String id,
            String name,
            String species,
            String background,
            int xl,
            String place,
            Ending.Outcome outcome,
            String killer,
            int points,
            String endedAt,
            @Nullable Origin origin) {}
}
