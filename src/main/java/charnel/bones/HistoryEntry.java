package charnel.bones;

/**
 * One thing that befell the dead after their bones were written.
 *
 * @param at an instant in ISO 8601
 * @param game the id of the game in which it happened, which makes settling twice harmless
 * @param text a sentence for people; for an epitaph, its words
 * @param belonging for {@code TAKEN}, its index among the bones' belongings
 */
public record HistoryEntry(Kind kind, String at, String game, String text, int belonging) {
    /** What can befall the dead. */
    public enum Kind {
        EPITAPH,
        MET,
        KILLED,
        BEATEN,
        TAKEN,
        FLOOR_RETURNED,
        BURIED,
        SLABBED,
        RAISED,
        FADED,
        RESTORED
    }

    /** An entry as the engine makes it, with no clock and no game id. */
    public static HistoryEntry of(Kind kind, String text) {
        return new HistoryEntry(kind, "", "", text, 0);
    }

    public HistoryEntry stamped(String instant, String gameId) {
        return new HistoryEntry(kind, instant, gameId, text, belonging);
    }
}
