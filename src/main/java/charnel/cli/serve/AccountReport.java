package charnel.cli.serve;

import charnel.host.account.Account;
import charnel.host.account.AccountKey;
import charnel.store.Store;
import charnel.store.save.SaveSlot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JSON report of one account.
 *
 * @param keys their fingerprints
 */
record AccountReport(
        String name,
        Account.State state,
        @Nullable String reason,
        List<String> keys,
        int saves,
        int games,
        long diskBytes,
        @Nullable String lastVisit) {
    static AccountReport of(Account account, Store store) {
        Account.State state = account.state();
        return new AccountReport(
                account.name(),
                state,
                state == Account.State.HELD ? account.holdReason() : null,
                account.keys().stream().map(AccountKey::fingerprint).toList(),
                SaveSlot.saved(account.home()).size(),
                account.games(store).size(),
                account.diskUse(store),
                account.lastVisit().orElse(null));
    }
}
