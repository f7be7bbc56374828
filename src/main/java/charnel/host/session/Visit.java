package charnel.host.session;

import charnel.host.limit.InputRate;
import charnel.host.limit.Pools;
import charnel.protocol.UserError;
import charnel.text.Clean;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.sshd.common.io.IoInputStream;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.channel.ChannelDataReceiver;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.channel.ChannelSessionAware;
import org.apache.sshd.server.command.AsyncCommand;
import org.apache.sshd.server.session.ServerSession;
import org.jspecify.annotations.Nullable;

/** One session, on a thread of its own. SSHD calls in on its I/O threads, and none of those calls waits. */
@SuppressWarnings("NullAway.Init") // SSHD sets the channel, its streams and the callback before it starts a command.
public abstract class Visit implements AsyncCommand, ChannelSessionAware {
    private static final Duration PATIENCE_FOR_LAST_WORDS = Duration.ofSeconds(2);

    final Premises premises;
    Caller caller;
    Environment environment;
    Outbox out;
    Outbox err;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final AtomicReference<@Nullable String> stopReason = new AtomicReference<>();
    private final InputRate rate;
    private ServerSession connection;
    private ExitCallback exit;
    private volatile long lastActive = System.nanoTime();

    Visit(Premises premises) {
        this.premises = premises;
        rate = new InputRate(premises.limits().inputRate(), System::nanoTime);
    }

    /** Does the session's work, and gives its exit code. */
    abstract int serve();

    /** Takes input, on an I/O thread. */
    abstract void receive(byte[] bytes, int from, int length);

    /** The client will send no more. */
    abstract void endOfInput();

    /** Makes {@link #serve} return soon. It is called from any thread, and must not wait. */
    abstract void interrupt();

    /** Draws the screen again, if there is one. */
    void redraw() {}

    /** Saves, from another thread, a game whose own thread is stuck. */
    void rescue() {}

    /** What follows the reason when the session is stopped. */
    String reassurance() {
        return "";
    }

    @Override
    public final void setChannelSession(ChannelSession channel) {
        connection = channel.getSession();
        caller = Objects.requireNonNull(connection.getAttribute(Caller.OF_CONNECTION));
        channel.setDataReceiver(new ChannelDataReceiver() {
            @Override
            public int data(ChannelSession from, byte[] bytes, int start, int length) {
                if (allows(length, 0)) {
                    receive(bytes, start, length);
                }
                return length;
            }

            @Override
            public void close() {
                endOfInput();
            }
        });
    }

    @Override
    public final void setIoOutputStream(IoOutputStream stream) {
        out = new Outbox(stream);
    }

    @Override
    public final void setIoErrorStream(IoOutputStream stream) {
        err = new Outbox(stream);
    }

    @Override
    public final void setExitCallback(ExitCallback callback) {
        exit = callback;
    }

    @Override
    public final void setIoInputStream(IoInputStream unused) {}

    @Override
    public final void setInputStream(InputStream unused) {}

    @Override
    public final void setOutputStream(OutputStream unused) {}

    @Override
    public final void setErrorStream(OutputStream unused) {}

    @Override
    public final void start(ChannelSession channel, Environment given) {
        environment = given;
        Pools.named("session " + name()).newThread(this::run).start();
    }

    @Override
    public final void destroy(ChannelSession channel) {
        if (out != null && err != null) {
            out.abandon();
            err.abandon();
        }
        stop("");
    }

    /** Ends the session from any thread, saving its game. The first reason is the one told. */
    final void stop(String reason) {
        if (stopReason.compareAndSet(null, reason)) {
            interrupt();
        }
    }

    /** Counts input, and stops a session that sends too much or has too much unread. */
    final boolean allows(int bytes, int unread) {
        if (!rate.allows(bytes) || unread > rate.burst()) {
            stop("You sent input faster than this server takes it. Its limit is "
                    + premises.limits().inputRate() + " bytes a second.");
        }
        return !isStopping();
    }

    final boolean isStopping() {
        return stopReason.get() != null;
    }

    final boolean hasTerminal() {
        return environment.getEnv().containsKey(Environment.ENV_TERM);
    }

    final String name() {
        return caller.account().name();
    }

    final boolean isOn(Object other) {
        return connection.equals(other);
    }

    final void noteActivity() {
        lastActive = System.nanoTime();
    }

    final Duration idleTime() {
        return Duration.ofNanos(System.nanoTime() - lastActive);
    }

    final boolean awaitEnd(Duration patience) {
        try {
            return finished.await(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void run() {
        int code = 1;
        String trouble = "";
        try {
            premises.visits().admit(this);
            code = serve();
        } catch (UserError refusal) {
            trouble = String.valueOf(refusal.getMessage());
        } catch (RuntimeException | VirtualMachineError | LinkageError fault) {
            premises.log().note(name() + ": a fault: " + fault + " " + Arrays.toString(fault.getStackTrace()));
            trouble = "A fault in the server ended this session.";
        } finally {
            String reason = Objects.requireNonNullElse(stopReason.get(), "");
            finish(
                    reason.isEmpty() ? code : 1,
                    (reason + " " + (trouble.isEmpty() && !reason.isEmpty() ? reassurance() : trouble)).strip());
        }
    }

    private void finish(int code, String lastWords) {
        try {
            premises.visits().release(this);
            if (!lastWords.isEmpty()) {
                premises.log().note(name() + ": " + lastWords);
                String shown = Clean.line(
                        premises.hidden().censor().apply(premises.store().shown(lastWords)));
                // On a terminal they must come after the bytes that put its screen back.
                (hasTerminal() ? out : err)
                        .send((shown + (hasTerminal() ? "\r\n" : "\n")).getBytes(StandardCharsets.UTF_8));
            }
            boolean told = out.awaitSent(PATIENCE_FOR_LAST_WORDS) && err.awaitSent(PATIENCE_FOR_LAST_WORDS);
            exit.onExit(code, !told);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            finished.countDown();
        }
    }
}
