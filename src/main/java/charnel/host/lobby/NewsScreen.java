package charnel.host.lobby;

import charnel.host.account.News;
import charnel.sheet.Wording;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.ScreenStack;

/** Tells a player what their ghosts did while they were away. */
final class NewsScreen {
    private NewsScreen() {}

    static void openIfAny(ScreenStack screens, News news) {
        if (news.isEmpty()) {
            return;
        }
        Page page = new Page().add("");
        news.notices()
                .forEach(notice -> page.add(screens.shown(notice), Ink.BAD).gap());
        for (News.Item item : news.items()) {
            page.hanging(
                    Text.of(Wording.day(item.at()) + "  ", Ink.FAINT),
                    Text.of(item.text(), Ink.GHOSTLY).and(item.player().isEmpty() ? "" : " (" + item.player() + ")"));
        }
        Runnable heard = () -> {
            screens.pop();
            news.markHeard();
        };
        screens.push(new Pager(
                screens,
                Text.of("While you were away", Ink.GHOSTLY),
                page,
                new FooterKeys().add(Key.ENTER, "go on", heard).add(Key.ESCAPE, "", heard)));
    }
}
