package charnel.travel;

import charnel.protocol.Command;

/** What to do next: one command, or nothing more and the reason. */
public sealed interface Step {
    /** Submit this. */
    record Act(Command command) implements Step {}

    /**
     * Hand control back.
     *
     * @param reason a sentence for the player
     * @param evident whether the game's own messages have already given the reason
     */
    record Stop(String reason, boolean evident) implements Step {
        public Stop(String reason) {
            this(reason, false);
        }

        static Stop evident(String reason) {
            return new Stop(reason, true);
        }
    }
}
