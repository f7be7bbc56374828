package charnel.ui.screen;

import charnel.grid.Size;
import charnel.protocol.UserError;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.GlyphSet;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.options.Options;
import charnel.ui.options.ScreenKeys;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The stack of screens, and the loop that draws the top one and hands it keys. */
public final class ScreenStack {
    public static final int LEAST_WIDTH = 80;
    public static final int LEAST_HEIGHT = 24;

    private static final long NEVER = Long.MAX_VALUE;

    private final Display display;
    private final ScreenKeys keys;
    private final InputRouter router;
    private final MacroKeys macro = new MacroKeys(() -> remark("The rest of the macro is dropped."));
    private final Deque<Screen> screens = new ArrayDeque<>();
    private Canvas canvas = new Canvas(LEAST_WIDTH, LEAST_HEIGHT);
    private GlyphSet glyphs = GlyphSet.ASCII;
    private long tickAt = NEVER;
    private String remark = "";
    private Runnable afterFrame = () -> {};
    private Runnable onInterrupt = this::quit;
    private UnaryOperator<String> shown = UnaryOperator.identity();

    public ScreenStack(Display display, Options options) {
        this.display = display;
        keys = options.screenKeys();
        router = new InputRouter(options, this::remark);
        if (options.mouse()) {
            display.reportMouse();
        }
    }

    public ScreenKeys keys() {
        return keys;
    }

    public MacroKeys macro() {
        return macro;
    }

    /** Shows a few words over the top row of any screen, until the next key. */
    public void remark(String words) {
        remark = words;
    }

    public void push(Screen screen) {
        screens.push(screen);
        tickAt = NEVER;
    }

    public void pop() {
        screens.poll();
        tickAt = NEVER;
    }

    public void replace(Screen screen) {
        pop();
        push(screen);
    }

    /** Closes every menu and page that is open over the nearest base screen. */
    public void unwind() {
        while (isRunning() && !screens.element().isBase()) {
            pop();
        }
    }

    public void quit() {
        screens.clear();
    }

    /** Runs something that the screens cannot go on without, so that any {@link UserError} in it ends the program. */
    public <T> T vital(Supplier<T> work) {
        try {
            return work.get();
        } catch (UserError error) {
            quit();
            throw error;
        }
    }

    public void afterNextFrame(Runnable task) {
        afterFrame = task;
    }

    /** Sets what Ctrl-C does in place of quitting. */
    public void onInterrupt(Runnable task) {
        onInterrupt = task;
    }

    /** Sets how words about files are changed before the player sees them. */
    public void showFilesAs(UnaryOperator<String> wording) {
        shown = wording;
    }

    /** A problem with files, as the player is to see it. */
    public String shown(@Nullable String problem) {
        return shown.apply(String.valueOf(problem));
    }

    /** Does slow work on another thread, and draws a frame when it is done. */
    public void inBackground(Runnable work) {
        display.inBackground(work);
    }

    public GlyphSet glyphs() {
        return glyphs;
    }

    public void useGlyphs(GlyphSet set) {
        glyphs = set;
    }

    public boolean isShowing(Screen screen) {
        return screen.equals(screens.peek());
    }

    public boolean canVanish() {
        return display.canVanish();
    }

    public boolean isRunning() {
        return !screens.isEmpty();
    }

    public void run() {
        while (isRunning()) {
            step();
        }
    }

    /**
     * Shows one frame, then waits for a key or a tick and acts on it. A {@link UserError} is shown, or rethrown if no
     * screen is left.
     */
    public void step() {
        try {
            prepare();
            if (!isRunning()) {
                return;
            }
            draw();
            if (macro.hasMore() && !screens.element().isBusy()) {
                macro.pressNext(key -> router.send(screens.element(), key));
            } else {
                show();
                dispatch(await());
            }
        } catch (UserError error) {
            if (!isRunning()) {
                throw error;
            }
            macro.drop();
            push(Pager.notice(this, List.of(shown(error.getMessage()))));
        }
    }

    private void prepare() {
        Screen prepared = null;
        while (isRunning() && !screens.element().equals(prepared)) {
            prepared = screens.element();
            prepared.prepare();
        }
    }

    private void draw() {
        Size size = display.size();
        if (size.width() != canvas.width() || size.height() != canvas.height()) {
            canvas = new Canvas(size.width(), size.height());
        }
        canvas.clear();
        if (fits()) {
            screens.element().draw(canvas.pane());
        } else {
            String need = "Charnel needs " + LEAST_WIDTH + "x" + LEAST_HEIGHT + ", and this terminal is " + size.width()
                    + "x" + size.height() + ". Enlarge it, or press Ctrl-C to save and leave.";
            canvas.pane().writeAll(0, 0, Text.of(need).wrapped(size.width()));
        }
    }

    private void show() {
        if (!remark.isEmpty() && fits()) {
            canvas.pane().writeRight(0, Text.of(" " + remark + " ", Ink.KEY.reversed()));
        }
        display.show(canvas, glyphs);
        afterFrame.run();
        afterFrame = () -> {};
    }

    private boolean fits() {
        return canvas.width() >= LEAST_WIDTH && canvas.height() >= LEAST_HEIGHT;
    }

    private int await() {
        int delay = fits() ? screens.element().delay() : Display.FOREVER;
        if (delay == Display.FOREVER) {
            tickAt = NEVER;
            return display.next(Display.FOREVER);
        }
        tickAt = Math.min(tickAt, display.millis() + delay);
        return display.next(Math.max(0, tickAt - display.millis()));
    }

    private void dispatch(int key) {
        switch (key) {
            case Key.HANG_UP -> quit();
            case Key.INTERRUPT -> onInterrupt.run();
            case Key.RESIZE, Key.REDRAW -> display.forget();
            case Key.WAKE -> {}
            case Key.SUSPEND -> display.suspend();
            case Key.NONE -> {
                tickAt = NEVER;
                screens.element().tick();
            }
            default -> {
                if (fits()) {
                    remark = "";
                    macro.drop();
                    router.send(screens.element(), key);
                }
            }
        }
    }
}
