package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.protocol.Command;
import charnel.protocol.Landmark;
import java.util.Optional;

/** Robs graves, if the bot's personality allows it. */
public final class RobGrave implements Tactic {
    @Override
    public Optional<Command> propose(BotContext now) {
        if (!now.personality().robsGraves()) {
            return Optional.empty();
        }
        return now.landmarks(Landmark.Kind.GRAVE).stream()
                .filter(grave -> grave.digging() > 0
                        && !now.floor().isSealedOff(grave.pos())
                        && !now.floor().items(grave.pos()).stream().anyMatch(item -> item.owner() != null))
                .findFirst()
                .flatMap(grave -> now.paths().goAndDo(grave.pos(), new Command.Dig()));
    }
}
