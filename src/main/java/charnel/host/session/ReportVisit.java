package charnel.host.session;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/** A session that runs one command, and ends. */
public final class ReportVisit extends Visit {
    private static final Duration A_MOMENT = Duration.ofMillis(200);

    private final String line;

    public ReportVisit(Premises premises, String line) {
        super(premises);
        this.line = line;
    }

    @Override
    int serve() {
        premises.hidden().refresh();
        Semaphore turn = premises.pools().reporting();
        turn.acquireUninterruptibly();
        try {
            return premises.reports()
                    .run(new Reports.Request(
                            line,
                            caller.account(),
                            premises.hidden().censor(),
                            hasTerminal(),
                            new Paced(out, turn),
                            new Paced(err, turn)));
        } finally {
            turn.release();
        }
    }

    /** No command reads any. */
    @Override
    void receive(byte[] bytes, int from, int length) {}

    @Override
    void endOfInput() {}

    /** The next write sees that the session is stopping. */
    @Override
    void interrupt() {}

    /** Waits for the client to take each write, and lets other commands work meanwhile. */
    private final class Paced extends OutputStream {
        private final Outbox outbox;
        private final Semaphore turn;

        Paced(Outbox outbox, Semaphore turn) {
            this.outbox = outbox;
            this.turn = turn;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte});
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            if (isStopping()) {
                throw new IOException("the session has ended");
            }
            outbox.write(bytes, from, length);
            turn.release();
            try {
                while (!outbox.awaitSent(A_MOMENT)) {
                    if (isStopping() || outbox.isBroken()) {
                        throw new IOException("the session has ended");
                    }
                }
                noteActivity();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException(e);
            } finally {
                turn.acquireUninterruptibly();
            }
        }
    }
}
