package charnel.ui.display;

/** A press of the left or the right mouse button, on a cell of the screen. It travels among the keys, as a number below them all. */
public record Click(boolean left, int x, int y) {
    private static final int SPAN = 1024;

    /** {@link Key#NONE} for a cell that no screen has. */
    public int key() {
        boolean onScreen = x >= 0 && x < SPAN && y >= 0 && y < SPAN;
        return onScreen ? Integer.MIN_VALUE + ((left ? SPAN : 0) + y) * SPAN + x : Key.NONE;
    }

    public static boolean isClick(int key) {
        return key < Integer.MIN_VALUE + 2 * SPAN * SPAN;
    }

    public static Click of(int key) {
        int packed = key - Integer.MIN_VALUE;
        return new Click(packed >= SPAN * SPAN, packed % SPAN, packed / SPAN % SPAN);
    }
}
