package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.bot.sense.Usable;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.Landmark;
import java.util.Comparator;
import java.util.Optional;

/** Lays a beaten ghost to rest: by digging if the hero is fit to, or with a slab if its haunt is too much. */
public final class Bury implements Tactic {
    private static final double FIT_TO_DIG = 0.4;

    @Override
    public Optional<Command> propose(BotContext now) {

        if (!now.foes().isEmpty() || !now.sightings().hasMetLooseGhost()) {
            return Optional.empty();
        }
        if (now.health() < FIT_TO_DIG) {
            return !now.view().haunts().isEmpty()
                    ? now.means(Purpose.LAY_TO_REST).stream().findFirst().map(Usable::use)
                    : Optional.empty();
        }
        return now.landmarks(Landmark.Kind.REMAINS).stream()
                .filter(remains -> remains.digging() > 0 && !now.floor().isSealedOff(remains.pos()))
                .min(Comparator.comparingInt(remains -> remains.pos().distanceTo(now.here())))
                .flatMap(remains -> now.paths().goAndDo(remains.pos(), new Command.Dig()));
    }
}
