package charnel.host.watch;

import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import java.util.List;

/** Another player's game. It has only that game's frames, so no key here can reach it. */
public final class WatchScreen implements Screen {
    private final ScreenStack screens;
    private final Broadcast broadcast;
    private final Watcher watcher;
    private final Viewport viewport = new Viewport();

    private WatchScreen(ScreenStack screens, Broadcast broadcast, Watcher watcher) {
        this.screens = screens;
        this.broadcast = broadcast;
        this.watcher = watcher;
    }

    public static void open(ScreenStack screens, Broadcast broadcast, Watcher watcher) {
        if (broadcast.isOpen()) {
            watcher.join(broadcast);
        }
        screens.push(new WatchScreen(screens, broadcast, watcher));
    }

    @Override
    public void prepare() {
        if (!broadcast.isOpen()) {
            watcher.leave();
            String why = broadcast.player()
                    + (broadcast.isOver() ? " has stopped playing." : " does not wish to be watched.");
            screens.replace(Pager.of(screens, "Watching", new Page().add("").add(why, Ink.TEXT)));
        }
    }

    @Override
    public void draw(Pane pane) {
        Canvas frame = broadcast.frame();
        if (frame != null) {
            viewport.draw(frame, pane);
        }
        Text leaving = Text.of("q", Ink.KEY).and(" leaves");
        Caption.stamp(
                pane,
                List.of(
                        Text.of("Watching " + broadcast.player() + ". ", Ink.GHOSTLY)
                                .and(leaving),
                        Text.of(broadcast.player() + ". ", Ink.GHOSTLY).and(leaving),
                        leaving));
    }

    @Override
    public void press(int key) {
        if (key == 'q' || key == Key.ESCAPE) {
            watcher.leave();
            screens.pop();
        }
    }
}
