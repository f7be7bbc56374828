package charnel.host;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server of the caller's own, on a free port of loopback. */
final class ServerProcess implements AutoCloseable {
    final Process process;
    final Path home;
    final int port;
    final String fingerprint;

    ServerProcess(List<String> charnel, Path home, String... flags) throws IOException {
        this.home = Files.createDirectories(home);
        List<String> command = new ArrayList<>(charnel);
        command.addAll(List.of("serve", "--port", "0", "--home", home.toString()));
        command.addAll(List.of(flags));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectError(
                        ProcessBuilder.Redirect.appendTo(home.resolve("log").toFile()));
        builder.environment().remove("CHARNEL_BONES");
        process = builder.start();
        BufferedReader out = process.inputReader(StandardCharsets.UTF_8);
        // Java's own options can print lines first.
        String first = out.lines()
                .filter(line -> line.startsWith("listening"))
                .findFirst()
                .orElse("");
        Matcher listening = Pattern.compile("listening on 127\\.0\\.0\\.1:(\\d+) host key (SHA256:\\S+)")
                .matcher(first + " " + out.readLine());
        if (!listening.matches()) {
            close();
            throw new IOException("The server did not start: " + log());
        }
        port = Integer.parseInt(listening.group(1));
        fingerprint = listening.group(2);
    }

    String log() throws IOException {
        return Files.readString(home.resolve("log"));
    }

    /** As kill -9 does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
