package charnel.bot.sense;

import charnel.protocol.Command;
import java.util.HashMap;
import java.util.Map;

/** The commands that lately got nowhere, which the bot must not simply repeat. */
public final class RefusedCommands {
    /** In tenths of a turn. Walls and monsters shift sooner than the reasons for other refusals. */
    private static final int MOVE_MEMORY = 1;

    private static final int OTHER_MEMORY = 300;

    private final Map<Command, Long> until = new HashMap<>();
    private long lastExpiry;

    public void note(Command command, long time) {
        long expiry = time
                + (command instanceof Command.Move
                                || command instanceof Command.Traverse
                                || command instanceof Command.Fire
                        ? MOVE_MEMORY
                        : OTHER_MEMORY);
        until.values().removeIf(earlier -> earlier <= time);
        until.put(command, expiry);
        lastExpiry = Math.max(lastExpiry, expiry);
    }

    public boolean allows(Command command, long time) {
        return time >= lastExpiry || until.getOrDefault(command, 0L) <= time;
    }
}
