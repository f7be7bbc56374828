package charnel.engine.action;

import org.jspecify.annotations.Nullable;

/** What the player has said so far to a command's questions. */
record Answer(boolean confirmed, @Nullable Character choice) {
    static final Answer NONE = new Answer(false, null);

    /** A list comes after any warning, so a choice from one also confirms. */
    static Answer choosing(@Nullable Character choice) {
        return new Answer(choice != null, choice);
    }
}
