package charnel.travel;

import charnel.protocol.Command;

/** What to do next: one command, or nothing more and the reason. */
public sealed interface Step {
    /** Submit this. */
    record Act(Command command) implements Step {}

    /** Hand control back. The reason is a sentence for the player. */
    record Stop(String reason) implements Step {}
}
