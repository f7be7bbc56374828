package charnel.bot.tally;

import charnel.bot.sense.Personality;
import charnel.protocol.Chronicle;
import charnel.protocol.View;
import java.util.List;

/**
 * One floor's fight with the dead.
 *
 * @param unjudged the bot took it on without weighing its chances
 * @param lost the hero died on that floor
 */
public record GhostFight(boolean unjudged, boolean lost) {
    /** The Keeper is left out, since that fight is not optional. */
    static List<GhostFight> in(View view, boolean died) {
        boolean rash = Personality.of(view.setup().seed()).rash();
        return view.chronicle().ghosts().stream()
                .filter(Chronicle.Meeting::fought)
                .map(Chronicle.Meeting::place)
                .distinct()
                .filter(place -> view.catalogue().branch(place).holdsBones())
                .map(place ->
                        new GhostFight(rash, died && place.equals(view.floor().place())))
                .toList();
    }
}
