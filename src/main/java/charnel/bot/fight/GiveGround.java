package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Tactic;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.grid.DistanceMap;
import charnel.grid.Size;
import charnel.protocol.Command;
import charnel.protocol.HeroView;
import charnel.travel.Route;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Walks away from foes that cannot catch up or strike from afar: to get back health or magic, or to make room for another shot.
 */
public final class GiveGround implements Tactic {
    /** How much farther from the foes a way must lead, so that it is no dead end. */
    private static final int ROOM = 5;

    private static final int HORIZON = 24;
    private static final double CLEARLY_SLOWER = 0.85;

    /** The turns for which the hero stands and fights after being hurt on the way. */
    private static final int COOLING_OFF = 8;

    private int caughtAt = -COOLING_OFF;
    private int steppedAt = -COOLING_OFF;

    @Override
    public Optional<Command> propose(BotContext now) {
        int turn = now.view().turn();
        if (turn - steppedAt <= 1 && now.sightings().wasJustHurt()) {
            caughtAt = turn;
        }
        if (now.foes().isEmpty() || turn - caughtAt < COOLING_OFF || !canKeepAhead(now) || !hasCause(now)) {
            return Optional.empty();
        }
        Optional<Command> step = away(now);
        steppedAt = step.isPresent() ? turn : steppedAt;
        return step;
    }

    private static boolean canKeepAhead(BotContext now) {
        Stats stats = now.hero().stats();
        return !stats.has(Stat.CONFUSED)
                && !stats.has(Stat.HELD)
                && !now.stallWatch().isSpent()
                && now.foes().get(0).isHunting()
                && now.foes().get(0).distance() <= 2
                && now.foes().stream()
                        .filter(Foe::isHunting)
                        .allMatch(foe -> !foe.actsFromAfar() && foe.pace(now.hero()) <= 1);
    }

    private static boolean hasCause(BotContext now) {
        HeroView hero = now.hero();
        boolean wounded =
                now.health() < 0.6 && now.risk() > 0.7 && !hero.stats().has(Stat.NO_HEALING);
        boolean drained = now.style() == FightingStyle.MAGE && hero.mp() * 4 < hero.maxMp() && now.risk() > 0.6;
        boolean crowded = now.style() != FightingStyle.WARRIOR
                && now.risk() > 0.25
                && now.isEngaged()
                && now.foes().stream().allMatch(foe -> foe.pace(hero) < CLEARLY_SLOWER);
        return wounded || drained || crowded || (Survive.isLeaving(now) && now.risk() > 0.5);
    }

    private static Optional<Command> away(BotContext now) {
        Size size = now.floor().size();
        IntPredicate open = now.paths().careful().steppable();
        DistanceMap fromFoes =
                DistanceMap.within(HORIZON, now.foes().stream().map(Foe::pos).toList(), size, open);
        int gap = now.foes().get(0).distance();
        return Route.find(
                        size,
                        now.here(),
                        tile -> open.test(tile) && fromFoes.at(size.pos(tile)) > gap,
                        tile -> fromFoes.at(size.pos(tile)) >= gap + ROOM)
                .flatMap(route -> route.firstMove(now.here()));
    }
}
