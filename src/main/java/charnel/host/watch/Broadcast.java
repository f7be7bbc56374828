package charnel.host.watch;

import charnel.protocol.HeroView;
import charnel.protocol.View;
import charnel.ui.cell.Canvas;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** One player's game, for others to see. It keeps only the latest frame, so a slow watcher skips frames and holds up nobody. */
public final class Broadcast {
    private final String player;
    private final Runnable onAudienceChange;
    private final List<Watcher> audience = new CopyOnWriteArrayList<>();
    private volatile @Nullable Canvas frame;
    private volatile Whereabouts whereabouts;
    private volatile boolean open;
    private volatile boolean over;

    /** Who is being played, and where. */
    public record Whereabouts(String hero, int xl, String build, String place) {
        static Whereabouts of(View view) {
            HeroView hero = view.hero();
            return new Whereabouts(
                    hero.name(),
                    hero.xl(),
                    hero.species().name() + " " + hero.background().name(),
                    view.floor().place().toString());
        }
    }

    /** @param onAudienceChange is run on a watcher's thread, and must not wait */
    public Broadcast(String player, View view, boolean open, Runnable onAudienceChange) {
        this.player = player;
        this.open = open;
        this.onAudienceChange = onAudienceChange;
        whereabouts = Whereabouts.of(view);
    }

    /** For the player's thread. The frame is copied, and the copy is never changed. */
    public void publish(Canvas drawn, View view) {
        whereabouts = Whereabouts.of(view);
        if (open) {
            Canvas copy = new Canvas(drawn.width(), drawn.height());
            copy.copyFrom(drawn);
            copy.pane().focus(drawn.cursorX(), drawn.cursorY());
            frame = copy;
            audience.forEach(Watcher::wake);
        }
    }

    /** Turns away all who watch, and any who come. */
    public void refuse() {
        open = false;
        frame = null;
        audience.forEach(Watcher::wake);
        audience.clear();
    }

    public void end() {
        over = true;
        refuse();
    }

    public String player() {
        return player;
    }

    public Whereabouts whereabouts() {
        return whereabouts;
    }

    public boolean isOpen() {
        return open;
    }

    public List<String> watchers() {
        return audience.isEmpty() || !open
                ? List.of()
                : audience.stream().map(Watcher::name).distinct().toList();
    }

    boolean isOver() {
        return over;
    }

    @Nullable
    Canvas frame() {
        return frame;
    }

    void admit(Watcher watcher) {
        audience.add(watcher);
        onAudienceChange.run();
    }

    void dismiss(Watcher watcher) {
        audience.remove(watcher);
        onAudienceChange.run();
    }
}
