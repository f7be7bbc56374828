package charnel.engine.action;

import org.jspecify.annotations.Nullable;

/** What the player has said so far to a command's questions. */
record Answer(boolean confirmed, @Nullable Character choice) {
    static final Answer NONE = new Answer(false, null);
}
