package charnel.host;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.cli.Desk;
import charnel.content.dead.RuleSet;
import charnel.host.account.Account;
import charnel.host.account.HostFolder;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.Samples;
import charnel.store.Store;
import charnel.store.save.SaveSlot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The packaged server in a home of its own, with the clients and the tools that a test uses on it. */
final class Hosted implements AutoCloseable {
    static final List<String> CHARNEL = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-jar",
            Path.of("target/charnel.jar").toAbsolutePath().toString());
    static final String LOBBY = "Welcome, .*New game.*q quit";

    final ServerProcess server;
    final Desk desk;
    final Store store;
    private final List<OpenSsh> clients = new ArrayList<>();

    Hosted(Path home, String... flags) throws IOException {
        server = new ServerProcess(CHARNEL, home, flags);
        desk = new Desk(home);
        store = Samples.store(home);
    }

    /** The private key that goes by a label. It is made when first wanted. */
    Path key(String label) throws Exception {
        Path key = server.home.resolve("key-" + label);
        if (!Files.exists(key)) {
            String type = label.endsWith("-rsa") ? "rsa" : "ed25519";
            assertThat(new ProcessBuilder("ssh-keygen", "-q", "-t", type, "-N", "", "-C", label, "-f", key.toString())
                            .start()
                            .waitFor())
                    .isZero();
        }
        return key;
    }

    static Path publicHalf(Path key) {
        return key.resolveSibling(key.getFileName() + ".pub");
    }

    /** A session at a terminal, with the key that has the name as its label. */
    OpenSsh connect(String name) throws Exception {
        return start(name, key(name), List.of("-tt"), List.of());
    }

    OpenSsh lobby(String name) throws Exception {
        OpenSsh client = connect(name);
        client.await(LOBBY);
        return client;
    }

    /** Continues the account's latest game. */
    OpenSsh resume(String name) throws Exception {
        OpenSsh client = lobby(name).type("c");
        client.await("Turn \\d+");
        return client;
    }

    OpenSsh.Result run(String name, String command) throws Exception {
        return run(name, key(name), command);
    }

    OpenSsh.Result run(String name, Path key, String command) throws Exception {
        return start(name, key, List.of(), List.of(command)).end();
    }

    OpenSsh start(String name, Path key, List<String> options, List<String> words) throws IOException {
        OpenSsh client = new OpenSsh(
                Stream.of(OpenSsh.command(server, name, key), options, List.of("--", "127.0.0.1"), words)
                        .flatMap(List::stream)
                        .toList(),
                options.contains("-tt"));
        clients.add(client);
        return client;
    }

    Account account(String name) {
        return HostFolder.in(store.home()).account(name).orElseThrow();
    }

    GameStarter starter(String name) {
        return account(name).partOf(store).starter(Runnable::run);
    }

    /** Leaves an account a saved wizard game, which no player could start, so that a test can go straight to a death. */
    void plant(String name, String hero) {
        starter(name)
                .start(new Setup(hero, "human", "fighter", 7, name, RuleSet.DEFAULT, false, 100, true, false))
                .close();
    }

    /** Waits until the server has let go of a game, and gives the turn at which it is saved. */
    int savedTurn(String name, String hero) {
        eventually(() -> !Files.exists(account(name)
                .home()
                .saves()
                .resolve("." + SaveSlot.named(store.home(), hero).key() + ".lock")));
        try (Session saved = starter(name).resume(hero)) {
            return saved.view().turn();
        }
    }

    static void eventually(BooleanSupplier condition) {
        Instant deadline = Instant.now().plusSeconds(60);
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).isBefore(deadline);
            LockSupport.parkNanos(10_000_000);
        }
    }

    void dropClients() {
        clients.forEach(OpenSsh::close);
        clients.clear();
    }

    @Override
    public void close() {
        dropClients();
        server.close();
    }
}
