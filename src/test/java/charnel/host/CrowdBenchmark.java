package charnel.host;

import charnel.bot.BotGame;
import charnel.host.account.HostFolder;
import charnel.host.limit.Pools;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.protocol.View;
import charnel.store.ContentReader;
import charnel.store.Store;
import charnel.store.disk.Home;
import charnel.store.save.SaveSlot;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.common.cipher.BuiltinCiphers;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.core.CoreModuleProperties;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Run by src/bench/crowd. */
@Command(
        name = "crowd",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        description = "Starts a server on loopback, and times each key of many players to the frame that answers it.")
public final class CrowdBenchmark implements Callable<Integer> {
    private static final long KEY_NANOS = 500_000_000;

    /** A key with no frame in this time is counted as having taken it. */
    private static final long LONGEST_WAIT = TimeUnit.SECONDS.toNanos(5);

    @Option(names = "--charnel", required = true, description = "The launcher.")
    Path charnel;

    @Option(names = "--players", description = "Each presses two keys a second.")
    int players = 200;

    @Option(names = "--watchers", description = "Spread over the first 25 games.")
    int watchers = 50;

    @Option(names = "--warm-up", description = "Seconds of play that are not counted, once all have joined.")
    int warmUp = 60;

    @Option(names = "--seconds", description = "Seconds that are counted.")
    int seconds = 120;

    @Option(
            names = "--veteran",
            description = "Start each player from a bot game that has reached this XL, and not from turn 0.")
    int veteran;

    private final List<CrowdPlayer> minds = new ArrayList<>();
    private final List<Long> waits = Collections.synchronizedList(new ArrayList<>());
    private final AtomicInteger unanswered = new AtomicInteger();
    private final AtomicInteger lost = new AtomicInteger();
    private volatile boolean counting;
    private volatile boolean over;

    public static void main(String[] args) {
        System.exit(new CommandLine(new CrowdBenchmark()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Path home = Files.createTempDirectory("charnel-crowd");
        try {
            if (veteran > 0) {
                plantVeterans(home);
            }
            String room = Integer.toString(players + watchers);
            try (ServerProcess server = new ServerProcess(
                    List.of(charnel.toString()),
                    home,
                    "--max-connections",
                    room,
                    "--max-per-address",
                    room,
                    "--new-accounts",
                    room)) {
                Runtime.getRuntime().addShutdownHook(new Thread(server::close));
                measure(server);
                server.log()
                        .lines()
                        .filter(line -> line.contains("fault"))
                        .limit(5)
                        .forEach(System.out::println);
            }
        } finally {
            try (Stream<Path> files = Files.walk(home)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
        return lost.get() == 0 ? 0 : 1;
    }

    private void measure(ServerProcess server) throws Exception {
        ProcessGauges gauges = new ProcessGauges(server.process.toHandle());
        double emptyHeap = gauges.liveHeap();
        List<CrowdSession> audience = crowd(server.port);
        print("All have joined the server, which is process %d.", server.process.pid());
        TimeUnit.SECONDS.sleep(warmUp);
        Duration cpu = gauges.cpu();
        int framesWatched = -audience.stream().mapToInt(CrowdSession::frames).sum();
        counting = true;
        TimeUnit.SECONDS.sleep(seconds);
        counting = false;
        cpu = gauges.cpu().minus(cpu);
        framesWatched += audience.stream().mapToInt(CrowdSession::frames).sum();
        over = true;
        TimeUnit.NANOSECONDS.sleep(LONGEST_WAIT);
        double rss = gauges.peakRss();
        double heap = gauges.liveHeap();
        double[] millis = List.copyOf(waits).stream()
                .mapToDouble(nanos -> nanos / 1e6)
                .sorted()
                .toArray();
        print("%d players and %d watchers, for %d s after %d s", players, watchers, seconds, warmUp);
        print(
                "keys          %d, or %.2f a second for each player; %d unanswered; %d sessions lost",
                millis.length, millis.length / (double) seconds / players, unanswered.get(), lost.get());
        print(
                "key to frame  median %.1f ms, p90 %.1f, p99 %.1f, longest %.0f",
                at(millis, 0.5), at(millis, 0.9), at(millis, 0.99), at(millis, 1));
        print(
                "server's CPU  %.2f ms a key, %.0f%% of a core",
                cpu.toNanos() / 1e6 / millis.length, cpu.toMillis() / 10.0 / seconds);
        print(
                "live heap     %.2f MB a player, watchers included; %.0f MB in all, and %.0f when empty",
                (heap - emptyHeap) / players, heap, emptyHeap);
        print("peak RSS      %.0f MB, or %.2f a player; heap limit %.0f MB", rss, rss / players, gauges.heapLimit());
        print("watched       %d frames", framesWatched);
        print(
                "played        %d turns, %d changes of floor and %d deaths, with the warm-up",
                minds.stream().mapToLong(mind -> mind.turns).sum(),
                minds.stream().mapToInt(mind -> mind.floors).sum(),
                minds.stream().mapToInt(mind -> mind.deaths).sum());
    }

    /** Play begins when all have joined. Gives the watchers. */
    private List<CrowdSession> crowd(int port) throws Exception {
        SshClient client = SshClient.setUpDefaultClient();
        client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
        client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
        // OpenSSH's first choice.
        client.setCipherFactories(List.of(BuiltinCiphers.cc20p1305_openssh));
        CoreModuleProperties.TCP_NODELAY.set(client, true);
        CoreModuleProperties.IDLE_TIMEOUT.set(client, Duration.ZERO);
        client.start();
        KeyPair key = KeyUtils.generateKeyPair("ssh-ed25519", 256);
        List<Thread> hands = new ArrayList<>();
        for (int i = 0; i < players; i++) {
            CrowdSession session = new CrowdSession(client, port, name(i), key);
            session.await("New game");
            var unused = session.press(veteran > 0 ? "c" : "n\r\r");
            session.await("Turn ");
            CrowdPlayer mind = new CrowdPlayer(i);
            minds.add(mind);
            hands.add(Pools.named(name(i)).newThread(() -> play(session, mind)));
        }
        List<CrowdSession> audience = new ArrayList<>();
        for (int i = 0; i < watchers; i++) {
            CrowdSession session = new CrowdSession(client, port, "watcher" + i, key);
            session.await("New game");
            var unused = session.press("w" + (char) ('a' + i % Math.min(25, players)));
            session.await("q leaves");
            audience.add(session);
        }
        hands.forEach(Thread::start);
        return audience;
    }

    /** Each keeps a beat of its own, a little unevenly, and a late frame does not put off the next key. */
    private void play(CrowdSession session, CrowdPlayer mind) {
        Random jitter = new Random();
        try {
            for (long due = System.nanoTime() + jitter.nextLong(KEY_NANOS); !over; due += KEY_NANOS) {
                TimeUnit.NANOSECONDS.sleep(due + jitter.nextLong(KEY_NANOS / 5) - System.nanoTime());
                Optional<String> key = mind.choose(session.screen());
                if (key.isPresent()) {
                    time(session, key.get());
                }
                due = Math.max(due, System.nanoTime() - KEY_NANOS / 2);
            }
        } catch (IOException | InterruptedException | ExecutionException e) {
            lost.incrementAndGet();
        }
    }

    private void time(CrowdSession session, String key) throws IOException, InterruptedException, ExecutionException {
        boolean counted = counting;
        long pressed = System.nanoTime();
        long wait;
        try {
            wait = session.press(key).get(LONGEST_WAIT, TimeUnit.NANOSECONDS) - pressed;
        } catch (TimeoutException none) {
            wait = LONGEST_WAIT;
            if (counted && unanswered.incrementAndGet() == 1) {
                print("The first unanswered key, %d, was pressed here:%n%s", (int) key.charAt(0), session.screen());
            }
        }
        if (counted) {
            waits.add(wait);
        }
    }

    /** Every player is given the same save, and soon plays it differently. */
    private void plantVeterans(Path home) throws IOException {
        Store nursery = new Store(Home.at(home.resolve("nursery")), ContentReader.bundled());
        for (long seed = 1; nursery.starter().saves().isEmpty(); seed++) {
            try (Session session = nursery.starter().start(Setup.of("Veteran", "minotaur", "berserker", seed))) {
                BotGame game = new BotGame(session);
                while (!game.isOver() && !isRestedVeteran(session.view())) {
                    game.step();
                }
            }
        }
        SaveSlot slot = SaveSlot.named(nursery.home(), "Veteran");
        print(
                "Each player starts as: %s, from a save of %d KB",
                slot.describe().summary(), Files.size(slot.save()) >> 10);
        for (int i = 0; i < players; i++) {
            Home own =
                    HostFolder.in(Home.at(home)).account(name(i)).orElseThrow().home();
            Files.createDirectories(own.saves());
            Files.copy(slot.save(), SaveSlot.named(own, "Veteran").save());
        }
    }

    private boolean isRestedVeteran(View view) {
        return view.hero().xl() >= veteran && view.hero().hp() == view.hero().maxHp() && !view.isThreatened();
    }

    private static String name(int index) {
        return "player" + index;
    }

    private static double at(double[] sorted, double share) {
        return sorted[(int) Math.ceil(share * sorted.length) - 1];
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
