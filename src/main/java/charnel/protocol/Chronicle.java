package charnel.protocol;

import charnel.content.basic.Place;
import java.util.List;
import java.util.Map;

/**
 * The story of a game so far.
 *
 * @param depth of the deepest floor reached, counted in floors from D:1
 * @param messages the latest, oldest first
 * @param kills counts by name
 * @param blows the hero's attacks and casts
 * @param wounds the last few hurts that the hero took, oldest first
 */
public record Chronicle(
        int score,
        int depth,
        List<Note> notes,
        List<Report.Message> messages,
        Map<String, Integer> kills,
        List<Wound> wounds,
        List<Meeting> ghosts,
        int blows) {
    /** A milestone. */
    public record Note(int turn, Place place, String text) {}

    /** Damage taken, from whom, and the hit points that it left. */
    public record Wound(int turn, String source, int damage, int hpLeft) {}

    /** A ghost that came into view. {@code fought} means that its seal was opened, or that it had none. */
    public record Meeting(GhostView ghost, Place place, Standing standing, boolean fought) {}

    /** How things stand with one of the dead. */
    public enum Standing {
        IN_GRAVE,
        /** At its resting place, where it fights only if called out. */
        WAITING,
        WALKING,
        BEATEN,
        HAUNTING,
        AT_REST
    }
}
