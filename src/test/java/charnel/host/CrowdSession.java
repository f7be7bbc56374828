package charnel.host;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.KeyPair;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.session.ClientSession;

/** One of the benchmark's SSH sessions, at 80 by 24. */
final class CrowdSession {
    static final Duration PATIENCE = Duration.ofSeconds(60);

    private final TextScreen screen = new TextScreen();
    private final OutputStream keys;
    private final ChannelShell shell;
    private volatile CompletableFuture<Long> nextFrame = new CompletableFuture<>();
    private final AtomicInteger frames = new AtomicInteger();

    CrowdSession(SshClient client, int port, String name, KeyPair key) throws IOException {
        ClientSession session =
                client.connect(name, "127.0.0.1", port).verify(PATIENCE).getSession();
        session.addPublicKeyIdentity(key);
        session.auth().verify(PATIENCE);
        shell = session.createShellChannel();
        shell.setPtyType("xterm-256color");
        shell.setPtyColumns(80);
        shell.setPtyLines(24);
        shell.setOut(new OutputStream() {
            @Override
            public void write(int oneByte) {
                screen.write(oneByte);
            }

            /** SSHD calls this after each packet, and a frame is one. */
            @Override
            public void flush() {
                frames.incrementAndGet();
                nextFrame.complete(System.nanoTime());
            }
        });
        shell.setErr(OutputStream.nullOutputStream());
        shell.open().verify(PATIENCE);
        keys = shell.getInvertedIn();
    }

    /** Gives the time at which the next frame has arrived. */
    CompletableFuture<Long> press(String typed) throws IOException {
        CompletableFuture<Long> answer = new CompletableFuture<>();
        nextFrame = answer;
        keys.write(typed.getBytes(StandardCharsets.UTF_8));
        keys.flush();
        return answer;
    }

    String screen() {
        return screen.toString();
    }

    int frames() {
        return frames.get();
    }

    void await(String words) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!screen().contains(words)) {
            if (System.nanoTime() - deadline > 0 || shell.isClosed()) {
                throw new IOException("\"" + words + "\" did not come:\n" + screen());
            }
            LockSupport.parkNanos(10_000_000);
        }
    }
}
