package charnel.host.login;

import charnel.host.limit.Limits;
import charnel.text.English;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;

/** Holds connections to their limits: in all, from one address, and in time spent without a session. */
public final class Connections implements SessionListener {
    /** So many connections past a limit may wait to be told why. Any more are closed without a word. */
    private static final int MOST_TO_BE_TOLD = 32;

    /** An IPv6 customer has every address that shares the first eight bytes. */
    private static final int NETWORK_BYTES = 8;

    private static final Duration GRACE = Duration.ofSeconds(2);

    private record Connection(String origin, long busyAt) {}

    private final Limits limits;
    private final Refusals refusals;
    private final Map<Session, Connection> admitted = new ConcurrentHashMap<>();
    private final Map<Session, Refused> refused = new ConcurrentHashMap<>();

    private record Refused(String reason, long at) {}

    public Connections(Limits limits, Refusals refusals) {
        this.limits = limits;
        this.refusals = refusals;
    }

    @Override
    public void sessionCreated(Session connection) {
        if (!enter(connection)) {
            connection.close(true);
        }
    }

    private synchronized boolean enter(Session connection) {
        String origin = origin(connection);
        String reason;
        if (admitted.size() >= limits.connections()) {
            reason = "This server is full: its limit is " + English.count(limits.connections(), "connection")
                    + ". Try again later.";
        } else if (admitted.values().stream()
                        .filter(other -> other.origin().equals(origin))
                        .count()
                >= limits.perAddress()) {
            reason = "Your address has " + English.count(limits.perAddress(), "connection")
                    + " open, which is this server's limit.";
        } else {
            admitted.put(connection, new Connection(origin, System.nanoTime()));
            return true;
        }
        refused.put(connection, new Refused(reason, System.nanoTime()));
        return refused.size() <= MOST_TO_BE_TOLD;
    }

    /** This is the first moment at which a client can be told anything. */
    @Override
    public void sessionPeerIdentificationReceived(Session connection, String version, List<String> extraLines) {
        Refused refusal = refused.get(connection);
        if (refusal != null) {
            refusals.disconnect(connection, refusal.reason());
        }
    }

    @Override
    public void sessionClosed(Session connection) {
        admitted.remove(connection);
        refused.remove(connection);
    }

    public boolean isAdmitted(Session connection) {
        return admitted.containsKey(connection);
    }

    /** Closes those that have gone too long without logging in, or without using what they logged in for. */
    public void sweep(Predicate<Session> hasSession) {
        long now = System.nanoTime();
        long patience = Duration.ofSeconds(limits.loginSeconds()).toNanos();
        admitted.forEach((connection, known) -> {
            if (hasSession.test(connection)) {
                admitted.replace(connection, new Connection(known.origin(), now));
            } else if (now - known.busyAt() > patience && admitted.remove(connection) != null) {
                String reason =
                        (connection.isAuthenticated() ? "No session was open for " : "You did not log in within ")
                                + English.count(limits.loginSeconds(), "second") + ", which is this server's limit.";
                refused.put(connection, new Refused(reason, now));
                refusals.disconnect(connection, reason);
            }
        });
        refused.forEach((connection, refusal) -> {
            if (now - refusal.at() > GRACE.toNanos()) {
                refused.remove(connection);
                connection.close(true);
            }
        });
    }

    /** Gives clients a moment to take their last words and hang up. */
    public void awaitClosing() {
        long deadline = System.nanoTime() + GRACE.toNanos();
        while (admitted.keySet().stream().anyMatch(Session::isAuthenticated) && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(GRACE.toNanos() / 100);
        }
    }

    private static String origin(Session connection) {
        return connection.getIoSession().getRemoteAddress() instanceof InetSocketAddress remote
                        && remote.getAddress() instanceof Inet6Address address
                ? HexFormat.of().formatHex(address.getAddress(), 0, NETWORK_BYTES)
                : Refusals.address(connection);
    }
}
