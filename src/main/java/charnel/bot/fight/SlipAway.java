package charnel.bot.fight;

import charnel.bot.sense.Bearings;
import charnel.bot.sense.Calling;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Tactic;
import charnel.content.Place;
import charnel.protocol.Command;
import charnel.travel.Exclusions;
import java.util.Optional;

/** Backs off from what is too strong and has not yet noticed the hero, and keeps out of sight of where it sleeps. */
public final class SlipAway implements Tactic {
    /** The share of the hero's hit points that makes a fight not worth starting. */
    private static final double TOO_COSTLY = 0.7;

    private static final int FARTHEST = 12;

    @Override
    public Optional<Command> propose(Bearings now) {
        if (now.foes().isEmpty() || now.patience().isSpent() || now.watch().isBold() || now.isEngaged()) {
            return Optional.empty();
        }
        Exclusions exclusions = now.paths().exclusions();
        Place place = now.floor().place();
        for (Foe foe : now.foes()) {
            boolean staysPut = foe.isAsleep() || foe.isRooted();
            if (staysPut
                    && foe.matchup().cost() > TOO_COSTLY * now.hero().maxHp()
                    && now.hero().mp() * 2 >= now.hero().maxMp()) {
                now.watch().ignore(foe);
                if (!exclusions.isCentre(place, foe.pos())) {
                    exclusions.cycle(place, foe.pos());
                }
            }
        }
        boolean unnoticed = now.foes().stream().allMatch(foe -> !foe.isHunting() || foe.isRooted());
        boolean unready = now.health() < 0.7
                || (now.calling() == Calling.MAGE
                        && now.hero().mp() * 2 < now.hero().maxMp());
        if (!unnoticed
                || now.risk() < (unready ? TOO_COSTLY / 3 : TOO_COSTLY)
                || (!unready
                        && now.foes().size() > 1
                        && now.foes().get(0).matchup().cost() < now.hero().hp() / 2.0)) {
            return Optional.empty();
        }
        return now.paths()
                .direct()
                .route(now.paths()
                        .outOfSightOf(now.foes().stream().map(Foe::pos).toList()))
                .filter(route -> route.length() <= FARTHEST)
                .flatMap(route -> route.firstMove(now.here()));
    }
}
