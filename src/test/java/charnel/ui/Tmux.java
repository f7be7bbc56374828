package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** A real terminal of 80 by 24 with a shell in it, on a tmux server of its own. */
public final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final long POLL_NANOS = 15_000_000;

    /** A key hard behind Escape would be an Alt key, so U+0080 parts them. It is no key, and unlike a pause it cannot lag. */
    private static final List<String> LONE_ESCAPE = List.of("send-keys", "-H", "1b", "c2", "80");

    private final Path socket;
    private boolean open = true;

    public Tmux(Path folder) {
        socket = folder.resolve("tmux");
        run(
                "new-session",
                "-d",
                "-x",
                "80",
                "-y",
                "24",
                "-c",
                folder.toString(),
                "env",
                "PS1=ready:",
                "ENV=",
                "sh",
                "-i");
        await("ready:");
    }

    /** Keys by tmux's names, such as Enter or C-z. */
    public void press(String... keys) {
        List<String> commands = new ArrayList<>();
        for (String key : keys) {
            commands.addAll(key.equals("Escape") ? LONE_ESCAPE : List.of("send-keys", "--", key));
            commands.add(";");
        }
        run(commands.toArray(String[]::new));
    }

    public void enter(String line) {
        run("send-keys", "-l", "--", line + "\r");
    }

    /** In brackets, if the program has asked for them. */
    void paste(String text) {
        run("set-buffer", "--", text, ";", "paste-buffer", "-p");
    }

    public String screen() {
        return run("capture-pane", "-p");
    }

    /** One of tmux's formats, such as {@code cursor_x}. */
    int number(String format) {
        return Integer.parseInt(
                run("display-message", "-p", "#{" + format + "}").strip());
    }

    public void resize(int width, int height) {
        run("resize-window", "-x", Integer.toString(width), "-y", Integer.toString(height));
    }

    /** What the shell is running. */
    public List<ProcessHandle> programs() {
        return open
                ? ProcessHandle.of(number("pane_pid")).orElseThrow().children().toList()
                : List.of();
    }

    /** Waits until the screen matches, and gives it. */
    public String await(String regex) {
        Pattern wanted = Pattern.compile(regex, Pattern.DOTALL);
        Instant deadline = Instant.now().plus(PATIENCE);
        String screen = screen();
        while (!wanted.matcher(screen).find()) {
            assertThat(Instant.now()).as("waiting for %s on\n%s", regex, screen).isBefore(deadline);
            LockSupport.parkNanos(POLL_NANOS);
            screen = screen();
        }
        return screen;
    }

    private String run(String... arguments) {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", socket.toString()));
        command.addAll(List.of(arguments));
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as("%s: %s", command, output)
                    .isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException("these tests need tmux", e);
        }
    }

    /** Closes the terminal, which hangs up on whatever runs in it. */
    @Override
    public void close() {
        if (open) {
            open = false;
            run("kill-server");
        }
    }
}
