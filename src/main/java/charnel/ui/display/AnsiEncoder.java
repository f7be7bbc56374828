package charnel.ui.display;

import charnel.text.Wrap;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the few bytes that turn the frame on a terminal into the next one. */
final class AnsiEncoder {
    private static final String CSI = "\033[";
    private static final int UNKNOWN = -1;

    /** Up to this many unchanged cells are cheaper to write again than to skip. */
    private static final int SHORT_GAP = 3;

    private final Palette palette;
    private final List<String> selectors = new ArrayList<>();
    private final StringBuilder out = new StringBuilder();
    private @Nullable Canvas shown;
    private String selected = "";
    private boolean reversed;
    private int cursorX;
    private int cursorY;

    AnsiEncoder(Palette palette) {
        this.palette = palette;
        for (Ink ink : Ink.ALL) {
            selectors.add(palette.select(ink));
        }
    }

    void forget() {
        shown = null;
    }

    byte[] encode(Canvas frame) {
        out.setLength(0);
        Canvas before = shown;
        boolean whole = before == null || before.width() != frame.width() || before.height() != frame.height();
        if (before == null || whole) {
            before = startAfresh(frame);
        }
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                // Not every terminal clears to our background, so a whole frame includes its blanks.
                if ((before.copy(frame, x, y) || whole) && frame.glyph(x, y) != Canvas.COVERED) {
                    advance(frame, x, y);
                    print(frame, x, y);
                }
            }
        }
        jump(frame.cursorX(), frame.cursorY());
        return out.toString().getBytes(StandardCharsets.UTF_8);
    }

    private Canvas startAfresh(Canvas frame) {
        out.append(palette.ground()).append(CSI).append("2J");
        selected = "";
        reversed = false;
        cursorY = UNKNOWN;
        shown = new Canvas(frame.width(), frame.height());
        return shown;
    }

    private void advance(Canvas frame, int x, int y) {
        if (y == cursorY && x > cursorX && x - cursorX <= SHORT_GAP) {
            while (cursorX < x && frame.glyph(cursorX, y) != Canvas.COVERED && isReady(frame, cursorX, y)) {
                print(frame, cursorX, y);
            }
        }
        jump(x, y);
    }

    private void jump(int x, int y) {
        if (y == cursorY && x > cursorX) {
            out.append(CSI).append(x - cursorX).append('C');
        } else if (y != cursorY || x != cursorX) {
            out.append(CSI).append(y + 1).append(';').append(x + 1).append('H');
        }
        cursorX = x;
        cursorY = y;
    }

    private boolean isReady(Canvas frame, int x, int y) {
        Ink ink = frame.ink(x, y);
        return reversed == (ink.mode() == Ink.Mode.REVERSED)
                && ((frame.glyph(x, y) == ' ' && !reversed) || selected.equals(selectors.get(ink.index())));
    }

    private void print(Canvas frame, int x, int y) {
        if (!isReady(frame, x, y)) {
            select(frame.ink(x, y));
        }
        out.appendCodePoint(frame.glyph(x, y));
        cursorX += Wrap.columns(frame.glyph(x, y));
        if (cursorX >= frame.width()) {
            cursorY = UNKNOWN;
        }
    }

    private void select(Ink ink) {
        out.append(CSI);
        if (reversed != (ink.mode() == Ink.Mode.REVERSED)) {
            reversed = !reversed;
            out.append(reversed ? "7;" : "27;");
        }
        selected = selectors.get(ink.index());
        out.append(selected).append('m');
    }
}
