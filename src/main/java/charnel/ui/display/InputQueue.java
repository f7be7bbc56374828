package charnel.ui.display;

import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;

/** The one queue through which keys, resizes and a hang-up reach the thread that draws. */
final class InputQueue {
    private final BlockingDeque<Integer> keys = new LinkedBlockingDeque<>();

    void add(int key) {
        if (key != Key.NONE) {
            keys.addLast(key);
        }
    }

    void hangUp() {
        keys.addFirst(Key.HANG_UP);
    }

    int next(long waitMillis) {
        try {
            Integer key = waitMillis == Display.FOREVER
                    ? keys.takeFirst()
                    : keys.pollFirst(waitMillis, TimeUnit.MILLISECONDS);
            return key == null ? Key.NONE : key;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Key.HANG_UP;
        }
    }
}
