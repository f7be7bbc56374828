package charnel.bot.sense;

import charnel.protocol.Command;
import java.util.HashMap;
import java.util.Map;

/** The commands that lately got nowhere, which the bot must not simply repeat. */
public final class Rebuffs {
    /** In tenths of a turn. Walls and monsters shift sooner than the reasons for other refusals. */
    private static final int MOVE_MEMORY = 1;

    private static final int OTHER_MEMORY = 300;

    private final Map<Command, Long> until = new HashMap<>();

    public void note(Command command, long time) {
        until.values().removeIf(expiry -> expiry <= time);
        until.put(command, time + (command instanceof Command.Move ? MOVE_MEMORY : OTHER_MEMORY));
    }

    public boolean allows(Command command, long time) {
        return until.getOrDefault(command, 0L) <= time;
    }
}
