package charnel.engine.world;

import charnel.protocol.Command;
import charnel.protocol.Prompt;
import org.jspecify.annotations.Nullable;

/**
 * A command that waits on an answer, and is tried again with it.
 *
 * @param spoils the letter of an unknown item that has been revealed by use, and is spent even if the player cancels
 */
public record PendingCommand(
        Prompt prompt, Command command, @Nullable Character spoils) {}
