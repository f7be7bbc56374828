package charnel.engine.action;

import charnel.engine.rules.PlayContext;
import charnel.protocol.Command;
import charnel.protocol.PickUpChoices;
import charnel.protocol.Report.Tone;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The player's choices about automatic pick-up. They take no time. */
final class PickUpActions {
    private PickUpActions() {}

    static Outcome switchTo(PlayContext play, boolean on) {
        PickUpChoices was = play.hero.pickUp;
        play.hero.pickUp = new PickUpChoices(!on, was.kinds(), was.unknown());
        play.log.say(Tone.PLAIN, "Automatic pick-up is now " + (on ? "on." : "off."));
        return Outcome.FREE;
    }

    /** An unknown kind is refused, or what was then picked up would show which looks it has. */
    static Outcome wantKind(PlayContext play, Command.WantKind command) {
        if (!play.hero.discoveries.contains(command.kind())) {
            return new Outcome.Refused("You have identified no such item.");
        }
        PickUpChoices was = play.hero.pickUp;
        play.hero.pickUp =
                new PickUpChoices(was.off(), with(was.kinds(), command.kind(), command.wanted()), was.unknown());
        return Outcome.FREE;
    }

    static Outcome wantUnknown(PlayContext play, Command.WantUnknown command) {
        PickUpChoices was = play.hero.pickUp;
        play.hero.pickUp =
                new PickUpChoices(was.off(), was.kinds(), with(was.unknown(), command.category(), command.wanted()));
        return Outcome.FREE;
    }

    private static <K> Map<K, Boolean> with(Map<K, Boolean> choices, K key, boolean wanted) {
        Map<K, Boolean> changed = new LinkedHashMap<>(choices);
        changed.put(key, wanted);
        return Collections.unmodifiableMap(changed);
    }
}
