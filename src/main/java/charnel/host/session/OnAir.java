package charnel.host.session;

import charnel.host.account.Account;
import charnel.host.censor.Censor;
import charnel.host.watch.Broadcast;
import charnel.host.watch.Caption;
import charnel.protocol.View;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game that a session is playing, as the lobby and its watchers see it. Only the session's thread uses it. */
final class OnAir {
    static final int REFUSAL_KEY = Key.control('K');

    private record Live(Broadcast broadcast, View view) {}

    private final Account account;
    private final Visits visits;
    private final Runnable redraw;
    private @Nullable Live live;

    OnAir(Account account, Visits visits, Runnable redraw) {
        this.account = account;
        this.visits = visits;
        this.redraw = redraw;
    }

    /** Those who watched the last hero die stay for the next. */
    void begin(View view) {
        live = new Live(
                live != null ? live.broadcast() : new Broadcast(account.name(), view, account.allowsWatchers(), redraw),
                view);
        visits.list(live.broadcast());
    }

    /** Says whether there was a game. */
    boolean end() {
        Live ended = live;
        live = null;
        if (ended != null) {
            visits.unlist(ended.broadcast());
        }
        return ended != null;
    }

    /** Passes a frame to the watchers, and then names them on it. */
    void publish(Canvas frame, Censor censor, boolean offerKey) {
        if (live == null) {
            return;
        }
        live.broadcast().publish(frame, live.view());
        List<String> watchers = live.broadcast().watchers();
        if (!watchers.isEmpty()) {
            Text refusal = offerKey ? Text.of(". ").and(Key.name(REFUSAL_KEY), Ink.KEY) : new Text();
            String all = censor.apply(String.join(", ", watchers));
            String first = censor.apply(watchers.get(0)) + (watchers.size() > 1 ? " +" + (watchers.size() - 1) : "");
            Caption.stamp(
                    frame.pane(),
                    List.of(
                            seenBy(all).and(refusal).and(offerKey ? " refuses" : ""),
                            seenBy(all).and(refusal),
                            seenBy(first).and(refusal),
                            seenBy(first),
                            seenBy(Integer.toString(watchers.size()))));
        }
    }

    private static Text seenBy(String whom) {
        return Text.of("Seen by " + whom, Ink.GHOSTLY);
    }

    /** It lasts until the player allows them again in the lobby. False if nobody was watching. */
    boolean refuseWatchers() {
        if (live == null || live.broadcast().watchers().isEmpty()) {
            return false;
        }
        live.broadcast().refuse();
        account.allowWatchers(false);
        return true;
    }
}
