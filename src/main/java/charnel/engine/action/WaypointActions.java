package charnel.engine.action;

import charnel.engine.rules.PlayContext;
import charnel.engine.world.Level;
import charnel.protocol.Command;
import charnel.protocol.Report;
import charnel.protocol.Waypoint;

/** Setting and clearing waypoints, which takes no time. */
final class WaypointActions {
    private WaypointActions() {}

    static Outcome set(PlayContext play, Command.SetWaypoint set) {
        Level level = play.world.levels.get(set.place());
        if (set.digit() < 0 || set.digit() > Waypoint.LAST_DIGIT) {
            return new Outcome.Refused("A waypoint is a digit.");
        }
        if (level == null || !level.memory.knows(set.pos())) {
            return new Outcome.Refused("You have not seen that place.");
        }
        boolean moved = remove(play, set.digit());
        level.memory.waypoints.add(new Waypoint(set.digit(), set.pos()));
        play.log.say(Report.Tone.PLAIN, "Waypoint " + set.digit() + (moved ? " is moved." : " is set."));
        return Outcome.FREE;
    }

    static Outcome clear(PlayContext play, int digit) {
        if (!remove(play, digit)) {
            return new Outcome.Refused("There is no waypoint " + digit + ".");
        }
        play.log.say(Report.Tone.PLAIN, "Waypoint " + digit + " is deleted.");
        return Outcome.FREE;
    }

    private static boolean remove(PlayContext play, int digit) {
        boolean found = false;
        for (Level level : play.world.levels.values()) {
            found |= level.memory.waypoints.removeIf(waypoint -> waypoint.digit() == digit);
        }
        return found;
    }
}
