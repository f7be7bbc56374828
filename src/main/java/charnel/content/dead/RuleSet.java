package charnel.content.dead;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import java.util.List;

/**
 * Which of the dead appear, and how.
 *
 * @param fromDepth the shallowest depth that leaves or shows bones
 * @param vaultPercent the chance of a ghost vault on a new floor
 * @param haunts whether there are haunts, burial, graves and slabs
 * @param fades whether a ghost that was passed by fades
 * @param lives whether the dead are people, with a manner, speech, a wish and bequests
 * @param awaits for each ghost that a game awaits, the greatest danger of its band of floors
 */
public record RuleSet(
        String id,
        @Prose String name,
        @Prose String description,
        int fromDepth,
        Writing writesBones,
        int vaultPercent,
        Returns returns,
        boolean haunts,
        boolean fades,
        boolean lives,
        List<Integer> awaits)
        implements Definition {
    public static final String DEFAULT = "all";

    /** When a death writes bones. */
    public enum Writing {
        ALWAYS,
        ON_FLOOR_ROLL,
        NEVER
    }

    /** How often a saved floor may come back. */
    public enum Returns {
        NEVER,
        ONCE_A_GAME,
        ANY_FLOOR
    }

    public boolean hasGhosts() {
        return writesBones != Writing.NEVER;
    }
}
