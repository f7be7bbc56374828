package charnel.host.lobby;

import charnel.host.account.Account;
import charnel.host.account.AccountKey;
import charnel.host.watch.Broadcast;
import charnel.host.watch.Watcher;
import charnel.protocol.GameStarter;
import charnel.store.Store;
import java.util.List;

/** What the lobby needs of the session that shows it. */
public interface Guest {
    Account account();

    /** The key that opened this session. */
    AccountKey key();

    Store store();

    GameStarter starter();

    Watcher watcher();

    /** The games being played, by their players' names. */
    List<Broadcast> games();

    /** Told whenever the lobby is on top, so any game of this session's is over. */
    void inLobby();

    /** Has the screens opened afresh when they next close, so that changed options take hold. */
    void reopen();
}
