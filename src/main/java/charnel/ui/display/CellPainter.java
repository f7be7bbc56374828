package charnel.ui.display;

import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.terminal.Terminal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Paints the changed cells one by one, on a terminal that takes no escape sequences. */
final class CellPainter implements Painter {
    private static final TextColor BACKGROUND = new TextColor.Indexed(Palette.BACKGROUND);

    private final Terminal terminal;
    private final Palette palette;
    private @Nullable Canvas shown;

    CellPainter(Terminal terminal, Palette palette) {
        this.terminal = terminal;
        this.palette = palette;
    }

    @Override
    public void paint(Canvas frame) throws IOException {
        Canvas before = shown;
        boolean whole = before == null || before.width() != frame.width() || before.height() != frame.height();
        if (before == null || whole) {
            before = new Canvas(frame.width(), frame.height());
        }
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                if ((whole || !frame.sameCell(before, x, y)) && frame.glyph(x, y) != Canvas.COVERED) {
                    print(frame, x, y);
                }
            }
        }
        before.copyFrom(frame);
        shown = before;
        terminal.setCursorPosition(frame.cursorX(), frame.cursorY());
        terminal.flush();
    }

    private void print(Canvas frame, int x, int y) throws IOException {
        Ink ink = frame.ink(x, y);
        Ink plain = ink.mode() == Ink.Mode.DIM ? Ink.TEXT.dimmed() : Ink.TEXT;
        TextColor colour = new TextColor.Indexed(palette.indexed(palette.depth() == ColourDepth.NONE ? plain : ink));
        boolean reversed = ink.mode() == Ink.Mode.REVERSED;
        terminal.setForegroundColor(reversed ? BACKGROUND : colour);
        terminal.setBackgroundColor(reversed ? colour : BACKGROUND);
        terminal.setCursorPosition(x, y);
        terminal.putCharacter(Character.isBmpCodePoint(frame.glyph(x, y)) ? (char) frame.glyph(x, y) : '?');
    }

    @Override
    public void forget() {
        shown = null;
    }
}
