package charnel.ui.screen;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;

/** The keys of a macro that have yet to be pressed. */
public final class MacroKeys {
    private final Deque<Integer> waiting = new ArrayDeque<>();
    private final Runnable onDrop;
    private boolean pressing;

    MacroKeys(Runnable onDrop) {
        this.onDrop = onDrop;
    }

    public void play(List<Integer> keys) {
        waiting.addAll(keys);
    }

    /** Whether the key in hand came from a macro. */
    public boolean isPressing() {
        return pressing;
    }

    /** Forgets the rest, since it was written for a screen that has not come. */
    public void drop() {
        if (!waiting.isEmpty()) {
            waiting.clear();
            onDrop.run();
        }
    }

    public boolean hasMore() {
        return !waiting.isEmpty();
    }

    void pressNext(IntConsumer press) {
        pressing = true;
        try {
            press.accept(waiting.remove());
        } finally {
            pressing = false;
        }
    }
}
