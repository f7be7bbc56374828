package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.Command;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Leads something unseen into a corridor, where it can only be on the tile behind, and strikes there. */
public final class FightUnseen implements Tactic {
    private static final int CORRIDOR = 2;
    private static final int FARTHEST = 25;

    private @Nullable Pos from;
    private @Nullable Direction swing;
    private int stepsLeft;

    @Override
    public Optional<Command> propose(BotContext now) {
        Optional<Command> command = now.foes().isEmpty() ? grope(now) : Optional.empty();
        if (command.isEmpty()) {
            swing = null;
            stepsLeft = 0;
        }
        from = now.here();
        return command;
    }

    private Optional<Command> grope(BotContext now) {
        int turn = now.view().turn();
        // Nothing was there, so the attack moved the hero instead.
        if (swing != null && now.here().equals(from) && now.sightings().suspectsUnseenFoe(turn - FARTHEST)) {
            return Optional.of(new Command.Move(swing));
        }
        if (now.sightings().wasJustHurt() && now.sightings().suspectsUnseenFoe(turn)) {
            stepsLeft = FARTHEST;
        } else if (swing != null || --stepsLeft <= 0) {
            return Optional.empty();
        }
        return retreatOrSwing(now);
    }

    private Optional<Command> retreatOrSwing(BotContext now) {
        Size size = now.floor().size();
        Pos behind = from != null && from.isAdjacentTo(now.here()) ? from : null;
        swing = null;
        Optional<Command> retreat = now.paths()
                .direct()
                .route(tile -> now.elbowRoom(size.pos(tile)) <= CORRIDOR)
                .filter(route -> route.length() <= FARTHEST)
                .flatMap(route -> route.firstMove(now.here()));
        if (retreat.isPresent()) {
            return retreat;
        }
        List<Direction> open = Direction.ALL.stream()
                .filter(way -> now.paths().direct().canStepOn(now.here().plus(way)))
                .toList();
        swing = behind != null
                ? Direction.toward(now.here(), behind)
                : open.isEmpty() ? null : open.get(now.view().turn() % open.size());
        return Optional.ofNullable(swing).map(Command.Move::new);
    }
}
