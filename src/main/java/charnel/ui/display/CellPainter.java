package charnel.ui.display;

import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.terminal.Terminal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Paints the changed cells one by one, on a terminal that takes few escape sequences or none. */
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
            // An old Windows console is slow to take each call, so a run of one ink is placed and coloured once.
            Ink running = null;
            for (int x = 0; x < frame.width(); x++) {
                int glyph = frame.glyph(x, y);
                if (glyph == Canvas.COVERED || (!whole && frame.sameCell(before, x, y))) {
                    running = null;
                    continue;
                }
                if (!frame.ink(x, y).equals(running)) {
                    startRun(x, y, frame.ink(x, y));
                }
                terminal.putCharacter(Character.isBmpCodePoint(glyph) ? (char) glyph : '?');
                // Terminals differ on the width of other characters.
                running = glyph < 0x80 ? frame.ink(x, y) : null;
            }
        }
        before.copyFrom(frame);
        shown = before;
        terminal.setCursorPosition(frame.cursorX(), frame.cursorY());
        terminal.flush();
    }

    private void startRun(int x, int y, Ink ink) throws IOException {
        Ink plain = ink.mode() == Ink.Mode.DIM ? Ink.TEXT.dimmed() : Ink.TEXT;
        TextColor colour = new TextColor.Indexed(palette.indexed(palette.depth() == ColourDepth.NONE ? plain : ink));
        boolean reversed = ink.mode() == Ink.Mode.REVERSED;
        terminal.setForegroundColor(reversed ? BACKGROUND : colour);
        terminal.setBackgroundColor(reversed ? colour : BACKGROUND);
        terminal.setCursorPosition(x, y);
    }

    @Override
    public void forget() {
        shown = null;
    }
}
