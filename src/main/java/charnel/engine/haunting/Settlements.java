package charnel.engine.haunting;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.engine.measure.ActorNames;
import charnel.engine.measure.GameState;
import charnel.engine.rules.Burials;
import charnel.engine.world.Encounter;
import charnel.ghost.Renown;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Ending;
import charnel.protocol.Ending.Fate;
import java.util.List;
import java.util.stream.Stream;

/** Decides, when a game ends, where each ghost's bones go and what is added to its history. */
final class Settlements {
    private Settlements() {}

    static List<Ending.Settlement> all(GameState now, Ending.Outcome outcome) {
        return now.world.encounters.values().stream()
                .filter(encounter -> !now.dead.isKeeper(encounter) && (encounter.seen || !encounter.history.isEmpty()))
                .map(encounter -> settle(now, encounter, outcome))
                .toList();
    }

    private static Ending.Settlement settle(GameState now, Encounter encounter, Ending.Outcome outcome) {
        Departed departed = now.dead.departed(encounter);
        String name = departed.name();
        if (encounter.standing == Standing.AT_REST) {
            return settlement(now, encounter, Fate.TO_GRAVEYARD, name + " is at rest, and haunts no more.");
        }
        if (encounter.raised) {
            return settlement(
                    now,
                    encounter,
                    Fate.BACK_TO_BONES,
                    name + " is out of the grave, and walks again " + ActorNames.where(now, encounter.place) + ".");
        }
        boolean passedBy = outcome == Ending.Outcome.DIED && !encounter.place.equals(now.world.place);
        if (now.ruleSet().fades() && passedBy && encounter.seen && !departed.stranger()) {
            Burials.chronicle(now, encounter, HistoryEntry.Kind.FADED, "{subject} was passed by, and faded.");
            return settlement(now, encounter, Fate.TO_GRAVEYARD, name + " was passed by, and has faded.");
        }
        String state = switch (encounter.standing) {
            case IN_GRAVE -> " lies undisturbed.";
            case WAITING -> " still waits " + ActorNames.where(now, encounter.place) + ".";
            case WALKING -> " still walks " + ActorNames.where(now, encounter.place) + ".";
            default -> " was beaten but never buried, and will be back.";
        };
        // A ghost that was never seen is recorded, but the player is not told of it.
        return settlement(now, encounter, Fate.STAYS, encounter.seen ? name + state + fame(now, encounter) : "");
    }

    /** Tells of a title that this game's kill has earned. */
    private static String fame(GameState now, Encounter encounter) {
        Departed before = now.dead.departed(encounter);
        Departed after = new Departed(
                before.bones(),
                Stream.concat(before.history().stream(), encounter.history.stream())
                        .toList(),
                before.stranger());
        String titled = Renown.of(after, now.catalogue).titled(before.name());
        return titled.equals(Renown.of(before, now.catalogue).titled(before.name()))
                ? ""
                : " For killing you, it will be known as " + titled + ".";
    }

    private static Ending.Settlement settlement(GameState now, Encounter encounter, Fate fate, String summary) {
        return new Ending.Settlement(now.dead.departed(encounter), fate, summary, List.copyOf(encounter.history));
    }
}
