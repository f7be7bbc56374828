package charnel.host.lobby;

import charnel.host.watch.Broadcast;
import charnel.host.watch.WatchScreen;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.List;

/** The games being played, from which one is chosen to watch. */
final class GameList {
    private GameList() {}

    /** The list is made once, so that no row moves under the cursor. */
    static void open(ScreenStack screens, Guest guest) {
        List<Row> rows = new ArrayList<>();
        for (Broadcast game : guest.games()) {
            rows.add(Row.of(Row.letter(rows.size()), line(game), () -> {
                screens.pop();
                WatchScreen.open(screens, game, guest.watcher());
            }));
        }
        if (rows.isEmpty()) {
            rows.add(Row.heading("Nobody is playing just now."));
        }
        screens.push(Menu.of(screens, "Watch whom?", "watch", () -> rows));
    }

    static Text line(Broadcast game) {
        Broadcast.Whereabouts now = game.whereabouts();
        return Text.of(" " + Wrap.fit(game.player(), 17), game.isOpen() ? Ink.STRONG : Ink.FAINT)
                .and(Wrap.fit(now.hero(), 15) + " XL " + Wrap.fit(now.xl() + " " + now.build(), 26) + " "
                        + Wrap.clip(now.place(), 10));
    }
}
