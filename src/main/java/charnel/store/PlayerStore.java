package charnel.store;

import charnel.protocol.Archive;
import charnel.protocol.GameStarter;
import charnel.store.disk.Home;
import charnel.store.disk.Notices;
import charnel.store.morgue.Morgue;
import java.time.Clock;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * One player's part of what is on disk: saves, dumps of games in progress, crash reports and notices. On a server it is
 * a folder apart from the {@link Store} that all share. Otherwise the two have one home.
 *
 * @param account on a server, the only player whose bones may be changed through it
 */
public record PlayerStore(
        Store shared, Home home, Notices notices, @Nullable String account) {
    /** Safe from any thread, so many games can be played through one. */
    public GameStarter starter(Executor autosaves) {
        return starter(autosaves, Clock.systemUTC());
    }

    GameStarter starter(Executor autosaves, Clock clock) {
        return new StoreGameStarter(this, clock, autosaves);
    }

    public Archive archive() {
        return new StoreArchive(shared, account);
    }

    public Morgue morgue() {
        return new Morgue(home);
    }
}
