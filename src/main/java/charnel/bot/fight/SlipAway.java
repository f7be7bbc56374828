package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Tactic;
import charnel.content.basic.Place;
import charnel.protocol.Command;
import charnel.travel.Exclusions;
import charnel.travel.Goal;
import java.util.Optional;

/** Backs off from what is too strong and has not yet noticed the hero, and keeps out of sight of where it sleeps. */
public final class SlipAway implements Tactic {
    /** The share of the hero's hit points that makes a fight not worth starting. */
    private static final double TOO_COSTLY = 0.7;

    private static final int FARTHEST = 12;
    private static final double FIT = 0.7;

    @Override
    public Optional<Command> propose(BotContext now) {
        if (now.foes().isEmpty()
                || now.stallWatch().isSpent()
                || now.sightings().isBold()
                || now.isEngaged()) {
            return Optional.empty();
        }
        boolean drained = now.hero().mp() * 2 < now.hero().maxMp();
        if (!drained) {
            now.foes().forEach(foe -> excludeIfTooStrong(now, foe));
        }
        boolean unnoticed = now.foes().stream().allMatch(foe -> !foe.isHunting() || foe.isRooted());
        if (!unnoticed || !isTooMuch(now, now.health() < FIT || (drained && now.style() == FightingStyle.MAGE))) {
            return Optional.empty();
        }
        Goal cover = now.paths().outOfSightOf(now.foes().stream().map(Foe::pos).toList());
        return now.paths()
                .direct()
                .route(cover)
                .filter(route -> route.length() <= FARTHEST)
                .flatMap(route -> route.firstMove(now.here()));
    }

    private static void excludeIfTooStrong(BotContext now, Foe foe) {
        Exclusions exclusions = now.paths().exclusions();
        Place place = now.floor().place();
        if ((foe.isAsleep() || foe.isRooted())
                && foe.matchup().cost() > TOO_COSTLY * now.hero().maxHp()) {
            now.sightings().ignore(foe);
            if (!exclusions.isCentre(place, foe.pos())) {
                exclusions.cycle(place, foe.pos());
            }
        }
    }

    /** A fit hero will pick off the nearest of a group, if that one alone is easy. */
    private static boolean isTooMuch(BotContext now, boolean unfit) {
        if (unfit) {
            return now.risk() >= TOO_COSTLY / 3;
        }
        boolean canBePickedOff = now.foes().size() > 1
                && now.foes().get(0).matchup().cost() < now.hero().hp() / 2.0;
        return now.risk() >= TOO_COSTLY && !canBePickedOff;
    }
}
