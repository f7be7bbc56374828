package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.travel.Harm;
import charnel.travel.Walker;
import java.util.Comparator;
import java.util.Optional;

/** Steps out of a harmful cloud. */
public final class LeaveCloud implements Tactic {
    @Override
    public Optional<Command> propose(BotContext now) {
        FloorView floor = now.floor();
        if (Harm.underfoot(now.view()).isEmpty()) {
            return Optional.empty();
        }
        Walker careful = now.paths().direct();
        return now.here().neighbours().stream()
                .filter(careful::canStepOn)
                .min(Comparator.comparingInt(now::elbowRoom))
                .<Command>map(pos -> new Command.Move(Direction.toward(now.here(), pos)))
                .or(() -> now.isEngaged()
                        ? Optional.empty()
                        : now.paths()
                                .heedless()
                                .step(tile -> careful.canStepOn(floor.size().pos(tile))));
    }
}
