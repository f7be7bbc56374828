package charnel.host.watch;

import charnel.text.Wrap;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Pane;

/** Fits another terminal's frame to this one: in the middle if it is smaller, or else cropped around its cursor. */
final class Viewport {

    private int left;
    private int top;

    void draw(Canvas frame, Pane pane) {
        left = slide(left, frame.cursorX(), pane.width(), frame.width());
        top = slide(top, frame.cursorY(), pane.height(), frame.height());
        for (int y = Math.max(0, top); y < Math.min(frame.height(), top + pane.height()); y++) {
            for (int x = Math.max(0, left), end = Math.min(frame.rowEnd(y), left + pane.width()); x < end; x++) {
                int glyph = frame.glyph(x, y);
                if (Wrap.columns(glyph) == 2) {
                    pane.write(x - left, y - top, Character.toString(glyph), frame.ink(x, y));
                } else if (glyph != Canvas.COVERED) {
                    pane.put(x - left, y - top, glyph, frame.ink(x, y));
                }
            }
        }
        pane.focus(frame.cursorX() - left, frame.cursorY() - top);
    }

    /** In play the cursor is on the hero. The view holds still until that nears an edge. */
    private static int slide(int start, int cursor, int shown, int extent) {
        if (extent <= shown) {
            return (extent - shown) / 2;
        }
        int margin = shown / 4;
        boolean clear = cursor >= start + margin && cursor < start + shown - margin;
        return Math.max(0, Math.min(clear ? start : cursor - shown / 2, extent - shown));
    }
}
