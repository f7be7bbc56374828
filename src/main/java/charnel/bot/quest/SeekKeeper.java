package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Pacing;
import charnel.bot.sense.Tactic;
import charnel.content.floor.Branch;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import java.util.Optional;

/** Paces the last floor until its Keeper is found, since it may have wandered into what is already explored. */
public final class SeekKeeper implements Tactic {
    private final Pacing pacing = new Pacing();

    @Override
    public Optional<Command> propose(BotContext now) {
        FloorView floor = now.floor();
        if (now.view().catalogue().branch(floor.place()).role() != Branch.Role.FINAL) {
            return Optional.empty();
        }
        return pacing.step(now).or(() -> {
            now.paths().exclusions().clear(floor.place());
            now.sightings().embolden();
            return pacing.turn(now);
        });
    }
}
