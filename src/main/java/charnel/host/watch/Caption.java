package charnel.host.watch;

import charnel.ui.cell.Pane;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;
import java.util.List;

/** Writes a few words over a finished frame, in its lowest rule, where they hide nothing. */
public final class Caption {
    private Caption() {}

    /** Uses the first wording for which a rule has room, or else puts the last in the corner. */
    public static void stamp(Pane pane, List<Text> wordings) {
        for (Text words : wordings) {
            if (stampInARule(pane, padded(words))) {
                return;
            }
        }
        pane.writeRight(pane.height() - 1, padded(wordings.get(wordings.size() - 1)));
    }

    private static Text padded(Text words) {
        return Text.of(" ").and(words).and(" ");
    }

    private static boolean stampInARule(Pane pane, Text caption) {
        for (int y = pane.height() - 1; y >= 0; y--) {
            for (int x = 0, run = 0; x < pane.width(); x++) {
                run = pane.glyph(x, y) == Symbol.RULE.code() ? run + 1 : 0;
                if (run == caption.width() + 2) {
                    pane.write(x - caption.width(), y, caption);
                    return true;
                }
            }
        }
        return false;
    }
}
