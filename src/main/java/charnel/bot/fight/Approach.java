package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Tactic;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.travel.Goal;
import charnel.travel.Route;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Waits for a foe that is approaching, walks to one that is not, and follows one that leaves sight. */
public final class Approach implements Tactic {
    private static final int LONGEST_WAIT = 3;
    private static final int LONGEST_DETOUR = 20;
    private static final double FIT_TO_START = 0.7;

    private @Nullable Pos lastSeen;
    private @Nullable Place place;
    private int nearest;
    private int waited;

    @Override
    public Optional<Command> propose(BotContext now) {
        if (now.foes().isEmpty()) {
            return follow(now);
        }
        Foe first = now.foes().get(0);
        waited = first.distance() < nearest ? 0 : waited + 1;
        nearest = first.distance();
        if (shouldWait(now, first)) {
            return Optional.of(new Command.Wait());
        }
        if (now.health() < FIT_TO_START
                && !now.sightings().wasJustHurt()
                && now.foes().stream().noneMatch(Foe::actsFromAfar)
                && first.distance() > 2) {
            // It is not coming, and a chase would lead the wounded hero into something that is.
            now.sightings().ignore(first);
            return Optional.of(new Command.Wait());
        }
        boolean mayYetCome = first.isHunting() && !first.isRooted() && waited < LONGEST_WAIT;
        return approach(now).or(() -> mayYetCome ? Optional.of(new Command.Wait()) : Optional.empty());
    }

    private Optional<Command> approach(BotContext now) {
        for (Foe foe : now.foes()) {
            Optional<Route> route = now.paths()
                    .direct()
                    .route(Goal.beside(foe.pos(), now.floor().size()))
                    .filter(way -> way.length() > 0 && way.length() <= LONGEST_DETOUR);
            if (route.isPresent()) {
                lastSeen = foe.pos();
                place = now.floor().place();
                return route.get().firstMove(now.here());
            }
        }
        return Optional.empty();
    }

    private boolean shouldWait(BotContext now, Foe foe) {
        if (now.hero().stats().has(Stat.CONFUSED)) {
            return true;
        }
        if (!foe.isHunting()) {
            return now.health() < FIT_TO_START
                    && now.risk() > 0.3
                    && !now.sightings().wasJustHurt();
        }
        boolean alliesAtWork = now.style() == FightingStyle.MAGE
                && now.view().monsters().stream()
                        .anyMatch(monster -> monster.ally() && monster.pos().isAdjacentTo(foe.pos()));
        boolean outreached = foe.distance() == 2
                && (foe.monster().stats().has(Stat.REACH) || now.sightings().wasJustHurt());
        boolean underFire =
                foe.distance() > 2 && now.foes().stream().anyMatch(other -> other.isHunting() && other.actsFromAfar());
        boolean coming = waited < LONGEST_WAIT && !foe.isRooted();
        return alliesAtWork || (coming && !outreached && !underFire && now.risk() > 0.05);
    }

    private Optional<Command> follow(BotContext now) {
        nearest = Integer.MAX_VALUE;
        Pos trail = lastSeen;
        if (trail == null
                || !now.floor().place().equals(place)
                || now.health() < FIT_TO_START
                || now.floor().isVisible(trail)
                || now.here().distanceTo(trail) > FieldOfView.RADIUS + 2) {
            lastSeen = null;
            return Optional.empty();
        }
        return now.paths().direct().step(Goal.beside(trail, now.floor().size()));
    }
}
