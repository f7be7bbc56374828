package charnel.bot.sense;

import charnel.chance.Rng;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.travel.Goal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks from one tile of an explored floor to another, to find something that has wandered. */
public final class Pacing {
    private final Rng whim = new Rng(0);
    private @Nullable Pos heading;

    /** Nothing once the tile is reached, or if it cannot be. */
    public Optional<Command> step(BotContext now) {
        return Optional.ofNullable(heading)
                .flatMap(pos -> now.paths().toward(Goal.at(pos, now.floor().size())));
    }

    /** Waits a turn, and chooses another tile. */
    public Optional<Command> turn(BotContext now) {
        FloorView floor = now.floor();
        heading = whim.pick(floor.size().positions().stream()
                .filter(pos -> floor.terrain(pos).isGround())
                .toList());
        return Optional.of(new Command.Wait());
    }
}
