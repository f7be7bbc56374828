package charnel.host.session;

import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;

/** What a client has sent and the game has not yet read. An I/O thread adds to it without waiting. */
final class TypedBytes extends InputStream {
    private final Queue<Byte> bytes = new ArrayDeque<>();
    private boolean ended;

    synchronized void add(byte[] data, int from, int length) {
        for (int i = 0; i < length; i++) {
            bytes.add(data[from + i]);
        }
        notifyAll();
    }

    /** The stream ends after the bytes that it holds. */
    synchronized void end() {
        ended = true;
        notifyAll();
    }

    synchronized boolean hasEnded() {
        return ended;
    }

    @Override
    public synchronized int available() {
        return bytes.size();
    }

    @Override
    public synchronized int read() throws InterruptedIOException {
        try {
            while (bytes.isEmpty() && !ended) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        return bytes.isEmpty() ? -1 : Byte.toUnsignedInt(bytes.remove());
    }

    @Override
    public synchronized int read(byte[] into, int from, int most) throws InterruptedIOException {
        int count = 0;
        while (count < most && (count == 0 || !bytes.isEmpty())) {
            int next = read();
            if (next < 0) {
                return -1;
            }
            into[from + count++] = (byte) next;
        }
        return count;
    }
}
