package charnel.bot.fight;

import charnel.bot.sense.Bearings;
import charnel.bot.sense.Tactic;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Strikes out at something unseen, and keeps striking wherever a blow met a body. */
public final class Grope implements Tactic {
    private @Nullable Pos from;
    private @Nullable Direction swing;
    private int tries;

    @Override
    public Optional<Command> propose(Bearings now) {
        if (!now.foes().isEmpty() || !now.watch().suspectsUnseenFoe(now.view().turn())) {
            swing = null;
            return Optional.empty();
        }
        if (swing == null || !now.here().equals(from)) {
            swing = guess(now).orElse(null);
        }
        from = now.here();
        return Optional.ofNullable(swing).map(Command.Move::new);
    }

    /** A step that met nothing leaves the pursuer on the tile behind, most often. */
    private Optional<Direction> guess(Bearings now) {
        if (swing != null && from != null && from.isAdjacentTo(now.here()) && tries++ % 3 != 2) {
            return Optional.of(Direction.toward(now.here(), from));
        }
        List<Direction> open = Direction.ALL.stream()
                .filter(way -> now.paths().direct().canStepOn(now.here().plus(way)))
                .toList();
        return open.isEmpty()
                ? Optional.empty()
                : Optional.of(open.get(now.view().turn() % open.size()));
    }
}
