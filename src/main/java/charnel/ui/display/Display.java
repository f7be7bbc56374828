package charnel.ui.display;

import charnel.grid.Size;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.GlyphSet;

/** Shows frames, and gives keys. One thread draws and reads; only {@link #hangUp} is for any other. */
public interface Display extends AutoCloseable {
    int FOREVER = -1;

    Size size();

    /** The next {@link Key}, or {@link Key#NONE} once the milliseconds have passed. */
    int next(long waitMillis);

    void show(Canvas frame);

    /** Shows a frame whose symbols are still to be spelt. */
    default void show(Canvas frame, GlyphSet glyphs) {
        frame.spell(glyphs);
        show(frame);
    }

    /** Makes the next frame be drawn whole. */
    void forget();

    /** Asks for clicks and the wheel, where they come only when asked for. */
    default void reportMouse() {}

    /** Hands the terminal back to the shell until the player returns. */
    void suspend();

    /** Puts {@link Key#HANG_UP} ahead of any waiting keys. */
    void hangUp();

    /** Does slow work on another thread, one piece at a time, and gives {@link Key#WAKE} after each. */
    void inBackground(Runnable work);

    /** Whether it can take the program down with no warning, as a window does when its desktop goes. */
    default boolean canVanish() {
        return false;
    }

    /** Whether the Unicode glyphs can be expected to show. */
    default boolean showsUnicode() {
        return false;
    }

    /** A clock for animation. */
    default long millis() {
        return System.nanoTime() / 1_000_000;
    }

    /** Leaves things as they were found. Safe twice. */
    @Override
    void close();
}
