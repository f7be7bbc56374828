package charnel.bot.fight;

import charnel.bot.sense.Bearings;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Tactic;
import charnel.content.Place;
import charnel.protocol.Command;
import charnel.travel.Exclusions;
import java.util.Optional;

/** Backs away from a sleeper that is too strong, and keeps out of its sight. */
public final class LetSleep implements Tactic {
    private static final double TOO_COSTLY = 0.75;

    @Override
    public Optional<Command> propose(Bearings now) {
        if (now.patience().isSpent() || now.watch().isBold()) {
            return Optional.empty();
        }
        Exclusions exclusions = now.paths().exclusions();
        Place place = now.floor().place();
        for (Foe foe : now.foes()) {
            if (foe.isAsleep() && foe.matchup().cost() > TOO_COSTLY * now.hero().maxHp()) {
                now.watch().ignore(foe);
                if (!exclusions.isCentre(place, foe.pos())) {
                    exclusions.cycle(place, foe.pos());
                }
            }
        }
        return exclusions.covers(now.floor(), now.here())
                        && now.foes().stream().allMatch(Foe::isAsleep)
                        && now.foes().stream().anyMatch(foe -> exclusions.isCentre(place, foe.pos()))
                ? now.paths()
                        .direct()
                        .step(tile -> !exclusions.covers(
                                now.floor(), now.floor().size().pos(tile)))
                : Optional.empty();
    }
}
