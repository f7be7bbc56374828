package charnel.host.watch;

import org.jspecify.annotations.Nullable;

/** One session's seat at another's game. Only that session's thread moves it. */
public final class Watcher {
    private final String name;
    private final Runnable onFrame;
    private @Nullable Broadcast watched;

    /** @param onFrame is run on the player's thread, and must not wait */
    public Watcher(String name, Runnable onFrame) {
        this.name = name;
        this.onFrame = onFrame;
    }

    void join(Broadcast broadcast) {
        leave();
        watched = broadcast;
        broadcast.admit(this);
    }

    public void leave() {
        if (watched != null) {
            watched.dismiss(this);
            watched = null;
        }
    }

    String name() {
        return name;
    }

    void wake() {
        onFrame.run();
    }
}
