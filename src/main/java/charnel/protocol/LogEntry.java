package charnel.protocol;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One finished game: a line of the xlogfile.
 *
 * @param id also that of its bones, if it left any
 * @param species an id, as are {@code background} and {@code ghosts}, the rule set
 * @param depth of the deepest floor reached
 * @param killer with its article; empty unless the hero died
 * @param startTime in seconds since 1970, as is {@code endTime}
 * @param dump the file name of its morgue dump
 * @param god the id of the one followed at the end; absent for none, and in what release 1.0 wrote
 * @param route the ids of the branches entered, in order; empty in what release 1.0 wrote
 * @param vows the ids of those taken
 * @param daily the date of the daily game that it was a try at
 */
public record LogEntry(
        String id,
        String version,
        int points,
        String name,
        String player,
        String species,
        String background,
        int xl,
        String place,
        int depth,
        int turns,
        Ending.Outcome outcome,
        String killer,
        String cause,
        long seed,
        String ghosts,
        boolean scored,
        boolean bot,
        boolean leftBones,
        long startTime,
        long endTime,
        String dump,
        @Nullable String god,
        List<String> route,
        List<String> vows,
        @Nullable String daily) {
    /** In ISO 8601. */
    public String endedAt() {
        return Instant.ofEpochSecond(endTime).toString();
    }
}
