package charnel.ui;

import charnel.grid.Size;
import charnel.ui.cell.Canvas;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A display for tests: keys come from a list, frames are kept as text, and time passes only when nothing is typed. */
final class TextDisplay implements Display {
    /** Stands for a key while the screen is only being looked at. It costs a whole frame, and changes nothing. */
    private static final int IDLE = Key.REDRAW;

    private final Deque<Integer> keys = new ArrayDeque<>();
    private final Deque<Runnable> background = new ArrayDeque<>();
    private Size size = new Size(ScreenStack.LEAST_WIDTH, ScreenStack.LEAST_HEIGHT);
    private Canvas frame = new Canvas(1, 1);
    private long now;
    private long allowedUntil;
    private boolean idle;
    private boolean window;
    private boolean unicode;

    void type(int key) {
        keys.add(key);
        idle = false;
    }

    void resize(int width, int height) {
        size = new Size(width, height);
        type(Key.RESIZE);
    }

    void allow(long millis) {
        allowedUntil = now + millis;
        idle = false;
    }

    /** Background work waits for this, so that a test chooses what is seen before it and after. */
    void finishBackground() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
        type(Key.WAKE);
    }

    @Override
    public void inBackground(Runnable work) {
        background.add(work);
    }

    void showUnicode() {
        unicode = true;
    }

    @Override
    public boolean showsUnicode() {
        return unicode;
    }

    void beAWindow() {
        window = true;
    }

    @Override
    public boolean canVanish() {
        return window;
    }

    boolean isIdle() {
        return idle;
    }

    Canvas frame() {
        return frame;
    }

    String text() {
        return IntStream.range(0, frame.height()).mapToObj(frame::row).collect(Collectors.joining("\n"));
    }

    @Override
    public Size size() {
        return size;
    }

    @Override
    public int next(long waitMillis) {
        if (!keys.isEmpty()) {
            return keys.remove();
        }
        if (waitMillis != FOREVER && now + waitMillis <= allowedUntil) {
            now += waitMillis;
            return Key.NONE;
        }
        now = Math.max(now, allowedUntil);
        idle = true;
        return IDLE;
    }

    @Override
    public void show(Canvas next) {
        frame = next;
        if (next.isCutOff() && size.width() >= ScreenStack.LEAST_WIDTH && size.height() >= ScreenStack.LEAST_HEIGHT) {
            throw new AssertionError("Text is cut off:\n" + text());
        }
    }

    @Override
    public long millis() {
        return now;
    }

    @Override
    public void forget() {}

    @Override
    public void suspend() {}

    @Override
    public void hangUp() {
        keys.addFirst(Key.HANG_UP);
    }

    @Override
    public void close() {}
}
