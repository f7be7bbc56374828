package charnel.bot.sense;

import charnel.protocol.Command;
import java.util.Optional;

/** One thing that a player might do, and when. */
public interface Tactic {
    /** A command, or nothing if this is not the moment. One that was lately refused is passed over. */
    Optional<Command> propose(BotContext now);
}
