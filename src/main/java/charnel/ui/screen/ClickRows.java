package charnel.ui.screen;

import charnel.ui.cell.Pane;
import charnel.ui.display.Click;
import java.util.ArrayList;
import java.util.List;

/** The rows of the last frame that can be clicked, and what a click on each does. */
public final class ClickRows {
    private record Target(Pane pane, int y, Runnable action) {}

    private final List<Target> targets = new ArrayList<>();

    /** Call at the start of each frame. */
    public void clear() {
        targets.clear();
    }

    public void add(Pane pane, int y, Runnable action) {
        targets.add(new Target(pane, y, action));
    }

    public void take(Click click) {
        targets.stream()
                .filter(target -> target.pane().rowHolds(target.y(), click.x(), click.y()))
                .findFirst()
                .ifPresent(target -> target.action().run());
    }
}
