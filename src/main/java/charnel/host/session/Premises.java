package charnel.host.session;

import charnel.host.account.HostFolder;
import charnel.host.censor.HiddenWords;
import charnel.host.limit.Limits;
import charnel.host.limit.Pools;
import charnel.host.limit.ServerLog;
import charnel.store.Store;

/** What all the sessions of a server share. */
public record Premises(
        Store store,
        HostFolder folder,
        Limits limits,
        HiddenWords hidden,
        Pools pools,
        Visits visits,
        Reports reports,
        ServerLog log) {}
