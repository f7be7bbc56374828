package charnel.host.watch;

import charnel.ui.cell.Pane;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;

/** Writes a few words over a finished frame: in its lowest rule that has room, where they hide nothing, or else in the corner. */
public final class Caption {
    private static final int LONGEST = 44;

    private Caption() {}

    public static void stamp(Pane pane, Text words) {
        Text caption = Text.of(" ").and(words.clipped(LONGEST)).and(" ");
        for (int y = pane.height() - 1; y >= 0; y--) {
            for (int x = 0, run = 0; x < pane.width(); x++) {
                run = pane.glyph(x, y) == Symbol.RULE.code() ? run + 1 : 0;
                if (run == caption.width() + 2) {
                    pane.write(x - caption.width(), y, caption);
                    return;
                }
            }
        }
        pane.writeRight(pane.height() - 1, caption);
    }
}
