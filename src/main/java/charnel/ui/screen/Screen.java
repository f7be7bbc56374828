package charnel.ui.screen;

import charnel.ui.cell.Pane;
import charnel.ui.display.Click;
import charnel.ui.display.Display;
import charnel.ui.options.Action;
import charnel.ui.options.KeyScope;
import java.util.Optional;

/** Something that fills the display and takes keys while it is on top of the {@link ScreenStack}. */
public interface Screen {
    /** Called before each frame. It may put another screen on top, which is then shown instead. */
    default void prepare() {}

    void draw(Pane pane);

    /** Away from the play screen, the key is the one that a {@link ScreenAction} names, whatever the player bound to it. */
    void press(int key);

    default KeyScope scope() {
        return KeyScope.MENU;
    }

    /** Where typed and pasted text goes, if it takes any. */
    default Optional<Field> field() {
        return Optional.empty();
    }

    /** Moves its cursor, in a scope that has one. */
    default void steer(Action step) {}

    default void click(Click click) {}

    /** A notch of the wheel, as {@link Key#UP} or {@link Key#DOWN}. */
    default void scroll(int arrow) {
        press(arrow);
    }

    /** Whether a macro's next key must wait. */
    default boolean isBusy() {
        return false;
    }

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
