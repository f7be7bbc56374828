package charnel.cli.serve;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Output;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.host.Server;
import charnel.host.limit.Limits;
import charnel.store.Store;
import charnel.store.json.Json;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Semaphore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        header = "Host a shared dungeon over SSH.",
        description =
                "Players need only ssh, and the first key to use a name owns it. SIGTERM or Ctrl-C saves every game. See also 'charnel accounts'.",
        footer = {"  charnel serve", "  charnel serve --listen 0.0.0.0 --port 22", "  ssh -p 2222 mira@localhost"})
public final class ServeCommand extends Subcommand {
    private static final int LAST_PORT = 65_535;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description =
                    "The address to listen on. The default is ${DEFAULT-VALUE}, which only this machine can reach.")
    String listen = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; 0 picks a free one. The default is ${DEFAULT-VALUE}.")
    int port = 2222;

    @Mixin
    final LimitOptions limits = new LimitOptions();

    @Mixin
    final JsonOption format = new JsonOption();

    private record Listening(String address, int port, String fingerprint) {}

    @Override
    public void run() {
        InetSocketAddress address = address();
        Limits checked = limits.limits();
        Store store = Store.hosted(context.home(), context.catalogue(), context.data);
        Server server = new Server(store, checked, new RemoteCommands(store), this::log);
        Listening now =
                new Listening(address.getAddress().getHostAddress(), server.listen(address), server.fingerprint());
        Runtime.getRuntime().addShutdownHook(new Thread(server::stop, "last saves"));
        String host = now.address().contains(":") ? "[" + now.address() + "]" : now.address();
        context.out()
                .lines(
                        format.json
                                ? List.of(Json.line(now))
                                : List.of("listening on " + host + ":" + now.port(), "host key " + now.fingerprint()));
        new Semaphore(0).acquireUninterruptibly();
    }

    private InetSocketAddress address() {
        if (port < 0 || port > LAST_PORT) {
            throw new UsageError("--port must be from 0 to " + LAST_PORT + ", not " + port + ".");
        }
        InetSocketAddress address = new InetSocketAddress(listen, port);
        if (address.isUnresolved()) {
            throw new UsageError("--listen must be an address of this machine, such as 0.0.0.0, not '" + listen + "'.");
        }
        return address;
    }

    private void log(String line) {
        try {
            context.shell().err().line(line);
        } catch (Output.Lost unread) {
            // The games matter more than their record.
        }
    }
}
