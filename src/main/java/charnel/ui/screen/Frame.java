package charnel.ui.screen;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import java.util.List;

/** What surrounds a page or a menu: a title above, and below it a rule and the keys on offer. */
public final class Frame {
    private final Pane pane;
    private final int ruleRow;
    private final FooterKeys footer;

    public Frame(Pane whole, Text title, FooterKeys footer) {
        this.footer = footer;
        pane = whole.centred(ScreenStack.LEAST_WIDTH);
        List<Text> foot = footer.lines(Page.WIDTH);
        ruleRow = pane.height() - foot.size() - 1;
        pane.rule(0);
        int end =
                pane.write(2, 0, Text.of(" ").and(title.clipped(Page.WIDTH - 4)).and(" "));
        pane.focus(end - 1, 0);
        pane.rule(ruleRow);
        pane.writeAll(1, ruleRow + 1, foot);
    }

    public Pane body() {
        return pane.part(0, 1, pane.width(), ruleRow - 1);
    }

    /** Says that there is more than is shown, and how to reach it. */
    public void showScroll(int first, int shown, int total) {
        if (total > shown) {
            int last = Math.min(total, first + shown);
            Text place = Text.of(" " + (first + 1) + "-" + last + " of " + total + "  ")
                    .and(footer.name(last < total ? Key.PAGE_DOWN : Key.PAGE_UP), Ink.KEY)
                    .and(last < total ? " more " : " back ");
            pane.write(pane.width() - place.width() - 2, ruleRow, place);
        }
    }

    /** Puts a question or a remark on the rule, just over the keys. */
    public void say(Text words) {
        if (words.width() > 0) {
            Text padded = Text.of(" ").and(words.clipped(Page.WIDTH - 4)).and(" ");
            pane.focus(pane.write(2, ruleRow, padded) - 1, ruleRow);
        }
    }
}
