package charnel.host.session;

import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;
import org.apache.sshd.common.util.threads.ThreadUtils;
import org.jspecify.annotations.Nullable;

/** Sends bytes to a client without ever waiting for it. A writer that must not outrun the client asks {@link #isBusy}. */
final class Outbox extends OutputStream {
    private final IoOutputStream channel;
    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private @Nullable Runnable whenFree;
    private boolean busy;
    private boolean broken;

    Outbox(IoOutputStream channel) {
        this.channel = channel;
    }

    @Override
    public void write(int oneByte) {
        send(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        send(Arrays.copyOfRange(bytes, from, from + length));
    }

    void send(byte[] bytes) {
        synchronized (this) {
            if (broken || bytes.length == 0) {
                return;
            }
            waiting.add(bytes);
            if (busy) {
                return;
            }
            busy = true;
        }
        sendNext();
    }

    /** Whether earlier bytes are still on their way. If so, the task is run once when they have gone, in place of any other. */
    synchronized boolean isBusy(Runnable task) {
        whenFree = busy ? task : whenFree;
        return busy;
    }

    /** Says whether all has gone in that time. */
    synchronized boolean awaitSent(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        for (long left = patience.toNanos(); busy && !broken && left > 0; left = deadline - System.nanoTime()) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return !busy && !broken;
    }

    synchronized boolean isBroken() {
        return broken;
    }

    /** Drops what is waiting, and all that comes after. */
    synchronized void abandon() {
        broken = true;
        waiting.clear();
        notifyAll();
    }

    /** No lock is held around SSHD's calls, since it calls back with locks of its own. */
    private void sendNext() {
        byte[] bytes;
        Runnable task = null;
        synchronized (this) {
            bytes = waiting.poll();
            if (bytes == null) {
                busy = false;
                task = whenFree;
                whenFree = null;
                notifyAll();
            }
        }
        if (bytes != null) {
            start(bytes);
        } else if (task != null) {
            task.run();
        }
    }

    private void start(byte[] bytes) {
        try {
            // Otherwise SSHD would hold this thread for as long as the client takes over a change of session keys.
            ThreadUtils.runAsInternal(() -> channel.writeBuffer(new ByteArrayBuffer(bytes)))
                    .addListener(write -> {
                        if (write.isWritten()) {
                            sendNext();
                        } else {
                            abandon();
                        }
                    });
        } catch (Exception closed) {
            abandon();
        }
    }
}
