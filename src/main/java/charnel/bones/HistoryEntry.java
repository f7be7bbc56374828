package charnel.bones;

import org.jspecify.annotations.Nullable;

/**
 * One thing that befell the dead after their bones were written.
 *
 * @param at an instant in ISO 8601
 * @param game the id of the game in which it happened, so that the entry is never appended twice
 * @param text a sentence for people; for an epitaph, its words
 * @param belonging for {@code TAKEN}, its index among the bones' belongings
 * @param hero for {@code KILLED}, the victim's name; for {@code BEQUEATHED}, the heir's
 * @param thing for {@code KILLED}, the id of the item taken as a trophy; for {@code BEQUEATHED}, that of the bequest
 */
public record HistoryEntry(
        Kind kind,
        String at,
        String game,
        String text,
        int belonging,
        @Nullable String hero,
        @Nullable String thing) {

    public HistoryEntry(Kind kind, String at, String game, String text, int belonging) {
        this(kind, at, game, text, belonging, null, null);
    }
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
        RESTORED,
        /** Its wish was granted, which lays it to rest. */
        GRANTED,
        BEQUEATHED
    }

    /** An entry as the engine makes it, with no clock and no game id. */
    public static HistoryEntry of(Kind kind, String text) {
        return new HistoryEntry(kind, "", "", text, 0);
    }

    public HistoryEntry stamped(String instant, String gameId) {
        return new HistoryEntry(kind, instant, gameId, text, belonging, hero, thing);
    }

    public HistoryEntry about(String heroName, @Nullable String id) {
        return new HistoryEntry(kind, at, game, text, belonging, heroName, id);
    }
}
