package charnel.host.session;

import charnel.content.Catalogue;
import charnel.protocol.Archive;
import charnel.protocol.DailyGame;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.protocol.UserError;
import java.util.List;
import java.util.function.Supplier;

/** An account's games, under a server's rules: one at a time, within its share of the disk, and open to watchers. */
record HostedStarter(GameStarter own, Visit visit, OnAir onAir) implements GameStarter {
    @Override
    public Catalogue catalogue() {
        return own.catalogue();
    }

    @Override
    public Archive archive() {
        return own.archive();
    }

    @Override
    public List<SavedGame> saves() {
        return own.saves();
    }

    @Override
    public DailyGame.Standing daily(String player) {
        return own.daily(player);
    }

    /** Only a new game is refused for want of room, so that none in progress is ever lost. */
    @Override
    public Session start(Setup setup) {
        int megabytes = visit.premises.limits().accountMegabytes();
        if (visit.caller.account().diskUse(visit.premises.store()) >= (long) megabytes << 20) {
            throw new UserError(
                    "Your saves, dumps and replays fill the " + megabytes
                            + " MB that this server gives an account, so no new game can start. You can still play a saved one. Ask the host for more room.");
        }
        Session session = play(() -> own.start(setup));
        // So that another connection can take it over from its first turn.
        session.saveSoon();
        return session;
    }

    @Override
    public Session resume(String name) {
        return play(() -> own.resume(name));
    }

    private Session play(Supplier<Session> opening) {
        visit.premises.visits().takeGame(visit);
        Session session = opening.get();
        onAir.begin(session.view());
        return session;
    }
}
