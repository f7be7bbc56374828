package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.content.basic.Stat;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.Command;
import charnel.travel.Goal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a crowd into a corridor, where it must come one at a time. */
public final class FallBack implements Tactic {
    private static final int CORRIDOR = 2;
    private static final int FARTHEST = 12;
    private static final int LONGEST_WAIT = 8;
    private static final int COOLING_OFF = 25;

    private @Nullable Pos stand;
    private int chosenAt = -COOLING_OFF;
    private int waited;

    @Override
    public Optional<Command> propose(BotContext now) {
        int turn = now.view().turn();
        if (turn - chosenAt >= COOLING_OFF) {
            stand = isOutnumbered(now) ? choose(now).orElse(null) : null;
            chosenAt = stand == null ? chosenAt : turn;
            waited = 0;
        }
        if (stand == null) {
            return Optional.empty();
        }
        if (now.here().equals(stand)) {
            if (now.foes().isEmpty() && waited++ < LONGEST_WAIT) {
                return Optional.of(new Command.Wait());
            }
            stand = null;
            return Optional.empty();
        }
        if (now.isEngaged() && now.sightings().wasJustHurt()) {
            stand = null;
            return Optional.empty();
        }
        Pos target = stand;
        Optional<Command> step = now.here().distanceTo(target) > FARTHEST
                ? Optional.empty()
                : now.paths().direct().step(Goal.at(target, now.floor().size()));
        stand = step.isEmpty() ? null : stand;
        return step;
    }

    private static boolean isOutnumbered(BotContext now) {
        return now.risk() > 0.35
                && !now.hero().stats().has(Stat.CONFUSED)
                && now.elbowRoom(now.here()) > CORRIDOR
                && now.foes().stream()
                                .filter(foe -> foe.isHunting()
                                        && !foe.isRooted()
                                        && foe.matchup().cost() > now.peril().loss() / 20)
                                .count()
                        >= 2;
    }

    private static Optional<Pos> choose(BotContext now) {
        Size size = now.floor().size();
        Goal corridor = tile -> {
            Pos pos = size.pos(tile);
            return now.elbowRoom(pos) <= CORRIDOR
                    && now.foes().stream()
                            .allMatch(foe ->
                                    foe.pos().distanceTo(pos) > now.here().distanceTo(pos));
        };
        boolean outpaced = now.foes().stream().anyMatch(foe -> foe.distance() <= 2 && foe.pace(now.hero()) > 1);
        return now.paths()
                .direct()
                .route(corridor)
                .filter(route -> route.length() > 0 && route.length() <= (outpaced ? 3 : FARTHEST))
                .map(route -> route.tiles().get(route.length() - 1));
    }
}
