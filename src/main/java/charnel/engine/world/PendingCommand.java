package charnel.engine.world;

import charnel.protocol.Command;
import charnel.protocol.Prompt;
import org.jspecify.annotations.Nullable;

/**
 * A command that waits on an answer, and is tried again with it.
 *
 * @param spoils the letter of an unknown item that has been revealed by use, and is spent even if the player cancels
 * @param guard present when an inscription asks the question, whose answer then confirms nothing else
 */
public record PendingCommand(
        Prompt prompt,
        Command command,
        @Nullable Character spoils,
        @Nullable Guard guard) {
    public PendingCommand(Prompt prompt, Command command, @Nullable Character spoils) {
        this(prompt, command, spoils, null);
    }

    /** Holds the choice from a list that led to the question, if one did. */
    public record Guard(@Nullable Character choice) {}
}
