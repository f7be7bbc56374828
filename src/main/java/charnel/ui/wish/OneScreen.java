package charnel.ui.wish;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.ScreenStack;
import java.util.List;
import java.util.stream.Stream;

/** Shows a choice whole on the smallest screen, if any way of putting it fits. */
final class OneScreen {
    /** The title, and the rule over the keys. */
    private static final int FRAME_ROWS = 2;

    private OneScreen() {}

    /** The first of the pages that fits, or else the first that does without its empty lines. Failing that, the last one scrolls. */
    static Pager of(ScreenStack screens, String title, List<Page> pages, FooterKeys footer) {
        int room =
                ScreenStack.LEAST_HEIGHT - FRAME_ROWS - footer.lines(Page.WIDTH).size();
        Page page = Stream.concat(pages.stream(), pages.stream().map(OneScreen::closedUp))
                .filter(candidate -> candidate.lines().size() <= room)
                .findFirst()
                .orElse(pages.get(pages.size() - 1));
        return new Pager(screens, Text.of(title, Ink.GHOSTLY), page, footer);
    }

    private static Page closedUp(Page airy) {
        Page page = new Page();
        airy.lines().stream().filter(line -> line.width() > 0).forEach(page::add);
        return page;
    }
}
