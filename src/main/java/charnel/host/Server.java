package charnel.host;

import charnel.host.account.Account;
import charnel.host.account.HostFolder;
import charnel.host.censor.HiddenWords;
import charnel.host.limit.Limits;
import charnel.host.limit.Pools;
import charnel.host.limit.ServerLog;
import charnel.host.login.Connections;
import charnel.host.login.HostKey;
import charnel.host.login.Login;
import charnel.host.login.Refusals;
import charnel.host.session.PlayVisit;
import charnel.host.session.Premises;
import charnel.host.session.ReportVisit;
import charnel.host.session.Reports;
import charnel.host.session.Visits;
import charnel.protocol.UserError;
import charnel.store.PlayerStore;
import charnel.store.Store;
import charnel.store.disk.Disk;
import charnel.store.disk.FileReads;
import charnel.store.disk.Lock;
import charnel.text.English;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.KeyPair;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;

/** A running server. */
public final class Server {
    private static final long SWEEP_MILLIS = 500;

    private final Premises premises;
    private final Lock lock;
    private final SshServer ssh;
    private final Connections connections;
    private final String fingerprint;
    private final ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor(Pools.named("sweep"));

    /** Takes the home for this server, and makes a host key if there is none. Throws {@link UserError}. */
    public Server(Store store, Limits limits, Reports reports, Consumer<String> logLines) {
        HostFolder folder = HostFolder.in(store.home());
        Disk.plain().requireWritable(folder.path());
        KeyPair key = HostKey.readOrMake(folder.hostKey());
        try {
            lock = Lock.take(folder.lock());
        } catch (Lock.Taken taken) {
            throw new UserError(
                    "A server is already running in " + store.home().root() + ": " + taken.getMessage() + " has it.",
                    taken);
        }
        ServerLog log = new ServerLog(logLines);
        premises = new Premises(
                store, folder, limits, new HiddenWords(folder.hidden()), new Pools(), new Visits(limits), reports, log);
        premises.hidden().refresh();
        fingerprint = KeyUtils.getFingerPrint(key.getPublic());
        Refusals refusals = new Refusals(log);
        connections = new Connections(limits, refusals);
        Login login = new Login(folder, limits, connections, refusals);
        ssh = SshSettings.server(limits);
        ssh.setKeyPairProvider(KeyPairProvider.wrap(key));
        ssh.setUserAuthFactories(List.of(login));
        ssh.setPublickeyAuthenticator(login);
        ssh.addSessionListener(connections);
        ssh.setShellFactory(channel -> new PlayVisit(premises));
        ssh.setCommandFactory((channel, line) -> new ReportVisit(premises, line));
    }

    /** Gives the port, which is a free one if 0 was asked for. */
    @SuppressWarnings("FutureReturnValueIgnored") // A sweep logs its own faults.
    public int listen(InetSocketAddress address) {
        finishEndings();
        ssh.setHost(address.getAddress().getHostAddress());
        ssh.setPort(address.getPort());
        try {
            ssh.start();
        } catch (IOException e) {
            lock.close();
            throw new UserError(
                    "Port " + address.getPort() + " of " + ssh.getHost() + " cannot be listened on: "
                            + FileReads.reason(e) + ".",
                    e);
        }
        sweeper.scheduleWithFixedDelay(this::sweep, SWEEP_MILLIS, SWEEP_MILLIS, TimeUnit.MILLISECONDS);
        return ssh.getPort();
    }

    public String fingerprint() {
        return fingerprint;
    }

    /** Saves every game, tells each player, and closes. */
    public void stop() {
        long stuck = premises.visits().stopAll();
        premises.log()
                .note(
                        stuck == 0
                                ? "Stopped. Every session has ended."
                                : "Stopped, but " + English.count(stuck, "session") + " did not end.");
        connections.awaitClosing();
        sweeper.shutdown();
        ssh.close(true);
        lock.close();
        premises.log().finish();
    }

    /** A death that a crash cut short must haunt the others, even if its player never returns. */
    private void finishEndings() {
        for (Account account : premises.folder().accounts()) {
            attempt(() -> {
                PlayerStore own = account.partOf(premises.store());
                own.starter(premises.pools().autosaves()).saves();
                account.leaveNotices(own.notices().take());
            });
        }
    }

    private void sweep() {
        attempt(() -> connections.sweep(premises.visits()::hasSessionOn));
        attempt(() -> premises.visits().sweep(this::attempt));
        attempt(() -> {
            if (premises.hidden().refresh()) {
                premises.visits().redraw();
            }
        });
        premises.store().notices().take().forEach(premises.log()::note);
    }

    /** A notice is told once, so a trouble that lasts does not fill the log. */
    private void attempt(Runnable chore) {
        try {
            chore.run();
        } catch (RuntimeException | VirtualMachineError trouble) {
            premises.store()
                    .notices()
                    .add(trouble instanceof UserError ? String.valueOf(trouble.getMessage()) : "A fault: " + trouble);
        }
    }
}
