package charnel.bot.upkeep;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.protocol.Command;
import java.util.Optional;

/** Drops what will never be of use. */
public final class Discard implements Tactic {
    @Override
    public Optional<Command> propose(BotContext now) {
        return now.inventory().stream()
                .filter(item -> !now.itemValues().isWorthKeeping(item))
                .<Command>map(item -> new Command.Drop(item.letter()))
                .filter(now::allows)
                .findFirst();
    }
}
