package charnel.protocol;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended, and what must be written down.
 *
 * @param killer with its article: "an ogre"; empty unless the hero died
 * @param cause a phrase: "slain by an ogre"
 * @param bones without the id, time and dump name that the store gives them
 * @param bonesReason a sentence on why there are bones, or none
 * @param untold sentences on what the player could not know while the game went on
 */
public record Ending(
        Outcome outcome,
        String killer,
        String cause,
        @Nullable Bones bones,
        String bonesReason,
        List<Settlement> settlements,
        List<String> untold) {
    /** What the player is told of the settlements, which leaves out the dead who were never seen. */
    public List<String> summaries() {
        return settlements.stream()
                .map(Settlement::summary)
                .filter(summary -> !summary.isEmpty())
                .toList();
    }

    /** The ways out of a game. */
    public enum Outcome {
        DIED,
        WON,
        QUIT
    }

    /**
     * What becomes of one of the dead whom this game touched.
     *
     * @param summary a sentence for the player; empty for one who was never seen
     * @param history to append, once the store has stamped it
     */
    public record Settlement(Departed departed, Fate fate, String summary, List<HistoryEntry> history) {}

    /** Where a bones file goes. */
    public enum Fate {
        STAYS,
        TO_GRAVEYARD,
        BACK_TO_BONES
    }
}
