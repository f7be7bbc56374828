package charnel.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** OpenSSH's own client, on pipes, with no configuration, agent or key but those of the test. */
final class OpenSsh implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** A key hard behind Escape would be an Alt key, so U+0080, which is no key, parts them. */
    static final String ESCAPE = "\033\u0080";

    private final Process process;
    private final TextScreen screen = new TextScreen();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Semaphore reading = new Semaphore(1);
    private final List<Thread> readers;

    /** How a client ended. */
    record Result(int code, String out, String err) {
        String ok() {
            assertThat(code).as(out + err).isZero();
            return out;
        }

        String refusal() {
            assertThat(code).as(out + err).isNotZero();
            return out + err;
        }
    }

    OpenSsh(List<String> command, boolean drawing) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().remove("SSH_AUTH_SOCK");
        builder.environment().put("TERM", "xterm-256color");
        process = builder.start();
        readers = List.of(
                new Thread(() -> pump(process.getInputStream(), out, drawing)),
                new Thread(() -> pump(process.getErrorStream(), err, false)));
        readers.forEach(Thread::start);
    }

    /** The start of a command line, to which options and then the host are added. */
    static List<String> command(ServerProcess server, String name, Path key) {
        List<String> command = new ArrayList<>(List.of(
                "ssh",
                "-F",
                "/dev/null",
                "-e",
                "none",
                "-p",
                Integer.toString(server.port),
                "-l",
                name,
                "-i",
                key.toString()));
        Stream.of(
                        "UserKnownHostsFile=" + server.home.resolve("known_hosts"),
                        "GlobalKnownHostsFile=/dev/null",
                        "StrictHostKeyChecking=accept-new",
                        "IdentitiesOnly=yes",
                        "IdentityAgent=none",
                        "BatchMode=yes")
                .forEach(option -> command.addAll(List.of("-o", option)));
        return command;
    }

    private void pump(InputStream from, OutputStream to, boolean drawing) {
        byte[] block = new byte[1 << 16];
        try {
            for (int count = from.read(block); count >= 0; count = from.read(block)) {
                reading.acquireUninterruptibly();
                reading.release();
                to.write(block, 0, count);
                if (drawing) {
                    screen.write(block, 0, count);
                }
            }
        } catch (IOException killed) {
            // Its output has ended.
        }
    }

    OpenSsh type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    /** Waits until the screen matches, and gives it. */
    String await(String regex) {
        Pattern wanted = Pattern.compile(regex, Pattern.DOTALL);
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            boolean alive = readers.get(0).isAlive();
            String now = screen.toString();
            if (wanted.matcher(now).find()) {
                return now;
            }
            assertThat(alive && Instant.now().isBefore(deadline))
                    .as("waiting for %s on%n%s%s", regex, now, err.toString(StandardCharsets.UTF_8))
                    .isTrue();
            LockSupport.parkNanos(5_000_000);
        }
    }

    /** Stops reading its output, so that its pipe and then its SSH window fill. */
    void stall() {
        reading.acquireUninterruptibly();
    }

    void resume() {
        reading.release();
    }

    byte[] received() {
        return out.toByteArray();
    }

    Result end() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("ssh ends, on%n%s", screen)
                .isTrue();
        for (Thread reader : readers) {
            reader.join();
        }
        return new Result(
                process.exitValue(), out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Drops the line. */
    @Override
    public void close() {
        reading.release();
        process.destroyForcibly().onExit().join();
    }
}
