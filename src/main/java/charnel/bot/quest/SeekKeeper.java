package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.chance.Rng;
import charnel.content.floor.Branch;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.travel.Goal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Paces the last floor until its Keeper is found, since it may have wandered into what is already explored. */
public final class SeekKeeper implements Tactic {
    private final Rng whim = new Rng(0);
    private @Nullable Pos heading;

    @Override
    public Optional<Command> propose(BotContext now) {
        FloorView floor = now.floor();
        if (now.view().catalogue().branch(floor.place()).role() != Branch.Role.FINAL) {
            return Optional.empty();
        }
        Optional<Command> step =
                Optional.ofNullable(heading).flatMap(pos -> now.paths().toward(Goal.at(pos, floor.size())));
        if (step.isEmpty()) {
            now.paths().exclusions().clear(floor.place());
            now.sightings().embolden();
            heading = whim.pick(floor.size().positions().stream()
                    .filter(pos -> floor.terrain(pos).isGround())
                    .toList());
        }
        return step.or(() -> Optional.of(new Command.Wait()));
    }
}
