package charnel.ui.screen;

import charnel.ui.cell.Pane;
import charnel.ui.display.Display;

/** Something that fills the display and takes keys while it is on top of the {@link ScreenStack}. */
public interface Screen {
    /** Called before each frame. It may put another screen on top, which is then shown instead. */
    default void prepare() {}

    void draw(Pane pane);

    void press(int key);

    /** The milliseconds until it wants a {@link #tick}. A key never waits for one. */
    default int delay() {
        return Display.FOREVER;
    }

    default void tick() {}

    /** Whether {@link ScreenStack#unwind} stops here. */
    default boolean isBase() {
        return false;
    }
}
