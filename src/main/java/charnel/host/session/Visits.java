package charnel.host.session;

import charnel.host.limit.Limits;
import charnel.host.limit.Pools;
import charnel.host.watch.Broadcast;
import charnel.protocol.UserError;
import charnel.text.English;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The sessions of a server, and which of each account's has its game. */
public final class Visits {
    /** A session that is this quiet gives way to a new one, so that dropped lines cannot lock a player out. */
    private static final Duration QUIET = Duration.ofMinutes(2);

    private static final Duration PATIENCE_FOR_A_TAKEOVER = Duration.ofSeconds(20);
    private static final Duration PATIENCE_FOR_STOPPING = Duration.ofSeconds(45);
    private static final Duration PATIENCE_FOR_RESCUES = Duration.ofSeconds(10);
    private static final String STOPPING = "The server is stopping.";

    private final Limits limits;
    private final List<Visit> all = new CopyOnWriteArrayList<>();
    private final Map<String, Visit> playing = new ConcurrentHashMap<>();
    private final Set<Broadcast> games = ConcurrentHashMap.newKeySet();
    private boolean closed;

    public Visits(Limits limits) {
        this.limits = limits;
    }

    /** Throws the refusal, if there is one. */
    void admit(Visit visit) {
        visit.caller.bar().ifPresent(reason -> {
            throw new UserError(reason);
        });
        add(visit);
    }

    private synchronized void add(Visit visit) {
        if (closed) {
            throw new UserError(STOPPING);
        }
        List<Visit> others = all.stream()
                .filter(other -> other.name().equals(visit.name()) && !other.isStopping())
                .toList();
        if (others.size() >= limits.perName()) {
            others.stream()
                    .filter(other -> other.idleTime().compareTo(QUIET) > 0)
                    .max(Comparator.comparing(Visit::idleTime))
                    .orElseThrow(
                            () -> new UserError(visit.name() + " already has " + English.count(others.size(), "session")
                                    + ", which is this server's limit. Close one, or try again in two minutes."))
                    .stop("This session was idle, and gave way to a newer one of yours.");
        }
        all.add(visit);
    }

    void release(Visit visit) {
        all.remove(visit);
    }

    /** An account plays one game at a time. Any other session that has one is made to save it and leave. */
    void takeGame(Visit visit) {
        Visit other = playing.put(visit.name(), visit);
        if (other != null && !other.equals(visit)) {
            other.stop("You have begun to play from another connection.");
            if (!other.awaitEnd(PATIENCE_FOR_A_TAKEOVER)) {
                throw new UserError("Your other session is still saving its game. Try again in a moment.");
            }
        }
    }

    void leaveGame(Visit visit) {
        playing.remove(visit.name(), visit);
    }

    void list(Broadcast game) {
        games.add(game);
    }

    void unlist(Broadcast game) {
        games.remove(game);
        game.end();
    }

    List<Broadcast> games() {
        return games.stream().sorted(Comparator.comparing(Broadcast::player)).toList();
    }

    public boolean hasSessionOn(Object connection) {
        return all.stream().anyMatch(visit -> visit.isOn(connection));
    }

    /**
     * Ends the sessions that are idle, and those whose account or key has since been held or removed.
     *
     * @param attempt runs each account's check, so that one whose files cannot be read shields no other
     */
    public void sweep(Consumer<Runnable> attempt) {
        for (Visit visit : all) {
            if (visit.idleTime().toSeconds() >= limits.idleSeconds()) {
                visit.stop("You were idle for " + English.count(limits.idleSeconds(), "second")
                        + ", which is this server's limit.");
            }
        }
        all.forEach(visit -> attempt.accept(() -> visit.caller.bar().ifPresent(visit::stop)));
    }

    public void redraw() {
        all.forEach(Visit::redraw);
    }

    /** Saves every game and tells each player. Gives how many sessions did not end. */
    public long stopAll() {
        List<Visit> last;
        synchronized (this) {
            closed = true;
            last = List.copyOf(all);
        }
        last.forEach(visit -> visit.stop(STOPPING));
        List<Visit> stuck = unfinished(last, PATIENCE_FOR_STOPPING);
        stuck.forEach(visit -> Pools.named("rescue").newThread(visit::rescue).start());
        return unfinished(stuck, PATIENCE_FOR_RESCUES).size();
    }

    private static List<Visit> unfinished(List<Visit> visits, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        return visits.stream()
                .filter(visit -> !visit.awaitEnd(Duration.ofNanos(deadline - System.nanoTime())))
                .toList();
    }
}
