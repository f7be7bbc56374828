package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static charnel.store.Games.type;
import static charnel.store.Games.wizard;

import charnel.bones.Bones;
import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.engine.Engine;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.protocol.Command;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.bones.BonesFile;
import charnel.store.disk.FileNames;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.json.Encoder;
import charnel.store.save.SaveSlot;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Times a late game's save and load, and a launch and a change of floor in a small store and a large one. From the
 * checkout, after {@code mvn package}:
 * {@code java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp target/charnel.jar:target/test-classes charnel.store.StoreBenchmark}
 */
final class StoreBenchmark {
    private static final int COMMANDS_A_FLOOR = 1500;
    private static final int RUNS = 9;
    private static final int ENTRIES = 101;
    private static final int MODELS = 10;
    private static final String START = "start";

    private StoreBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length > 0) {
            inThisProcess(args[0], Path.of(args[1]));
            return;
        }
        Path folder = Files.createTempDirectory("charnel-store");
        try {
            lateGame(Samples.store(folder.resolve("late")));
            hangingUp(folder.resolve("old"));
            Store few = filled(folder.resolve("few"), 10);
            Store many = filled(folder.resolve("many"), 10_000);
            launching(few, many);
            entering(few, many);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    /** The hero plays on every floor of the world, and is kept alive by being healed. */
    private static void lateGame(Store store) {
        Setup setup = new Setup("Ada", "minotaur", "fighter", 1, "local", RuleSet.DEFAULT, true, 30, true, false);
        Session session =
                type(store.starter().start(setup), "xl 27", "skill fighting 27", "skill dodging 27", "skill armour 27");
        // Healing between commands is not enough for a hero who is paralysed in a crowd.
        Pack pack = Games.world(session).hero.pack;
        pack.add(
                'Z',
                Item.of(CATALOGUE.items().get("cloak"), 1)
                        .asArtefact("of the Benchmark", Stats.NONE.plus(Stat.TOUGHNESS, 30))
                        .withCurse(true));
        pack.equip('Z', Slot.CLOAK);
        Games.world(session).hero.changed();
        for (Place place : CATALOGUE.places()) {
            Supplier<Command> player = Games.restless(type(session, "goto " + place, "reveal"), new Rng(1));
            for (int step = 0;
                    step < COMMANDS_A_FLOOR && CATALOGUE.branch(place).role() != Branch.Role.FINAL;
                    step++) {
                Games.world(session).hero.body.hp = 10_000;
                Command command = player.get();
                session.submit(command instanceof Command.Traverse ? new Command.Wait() : command);
            }
        }
        session.close();
        long[] loads = new long[RUNS];
        long[] copies = new long[RUNS];
        long[] saves = new long[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            Session resumed = store.starter().resume(setup.name());
            loads[run] = System.nanoTime() - start;
            copies[run] = time(() -> Encoder.STORED.write(Games.world(resumed)));
            saves[run] = time(resumed::close);
        }
        System.out.printf(
                "A game of %d floors and %d turns, saved in %d KB. Median ms:%n",
                Games.world(session).levels.size(),
                session.view().turn(),
                SaveSlot.named(store.home(), setup.name()).save().toFile().length() / 1024);
        System.out.printf(
                "  load %.0f, save %.0f, of which the game must stand still for %.0f%n",
                median(loads), median(saves), median(copies));
    }

    /** Each launch is a JVM of its own, which runs until a new game has begun. */
    private static void launching(Store... stores) {
        long[][] times = new long[stores.length][RUNS];
        for (int run = 0; run < RUNS; run++) {
            for (int which = 0; which < stores.length; which++) {
                Path home = stores[which].home().root();
                times[which][run] = time(() -> inAnotherProcess(START, home));
            }
        }
        System.out.printf(
                "Launching and starting a game. Median ms:%n  with 10 bones %.0f, with 10,000 %.0f%n",
                median(times[0]), median(times[1]));
    }

    private static void hangingUp(Path home) {
        System.out.println("Resuming the late save of release 1.0 in a new JVM, and closing it. In ms:");
        for (int run = 0; run < 3; run++) {
            Samples.plant(SaveSlot.named(Home.at(home), oldHero()).save(), Samples.bytes(ReleaseOne.save("late")));
            System.out.print(inAnotherProcess("close", home));
        }
    }

    private static String oldHero() {
        return FileReads.head(ReleaseOne.save("late")).path("name").asText();
    }

    private static String inAnotherProcess(String job, Path home) {
        List<String> command = new ArrayList<>();
        command.add(ProcessHandle.current().info().command().orElseThrow());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-cp", System.getProperty("java.class.path"), StoreBenchmark.class.getName(), job, home.toString()));
        try {
            Process child = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String said = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (child.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(job + " failed");
            }
            return said;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void inThisProcess(String job, Path home) {
        GameStarter starter = Samples.store(home).starter();
        if (job.equals(START)) {
            if (starter.start(wizard("Ada", 1)).view().awaited().isEmpty()) {
                throw new IllegalStateException("no one is awaited");
            }
            return;
        }
        Session session = starter.resume(oldHero());
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadCpuTime();
        long copy = time(() -> Encoder.STORED.write(Games.world(session)));
        long copyCpu = threads.getCurrentThreadCpuTime() - before;
        long rest = time(session::close);
        System.out.printf(
                "  closing %d (CPU %d), of which an autosave would stop the game for %d (CPU %d)%n",
                (copy + rest) / 1_000_000,
                (threads.getCurrentThreadCpuTime() - before) / 1_000_000,
                copy / 1_000_000,
                copyCpu / 1_000_000);
    }

    /** The two stores take turns, so that neither has the warmer JVM. */
    private static void entering(Store... stores) {
        long[][] times = new long[stores.length][ENTRIES];
        for (int seed = 0; seed < ENTRIES; seed++) {
            for (int turn = 0; turn < stores.length; turn++) {
                int which = (turn + seed) % stores.length;
                Engine engine =
                        Engine.start(CATALOGUE, wizard("Ada", seed, RuleSet.DEFAULT, 100), stores[which].source());
                times[which][seed] = time(() -> type(engine, "goto D:5"));
            }
        }
        System.out.printf(
                "Entering D:5 with a vault, all deaths on that floor. Median ms:%n  with 10 bones %.1f, with 10,000 %.1f%n",
                median(times[0]), median(times[1]));
    }

    private static Store filled(Path home, int deaths) {
        Store store = Samples.store(home);
        List<Bones> models = IntStream.range(0, MODELS)
                .mapToObj(seed -> type(Engine.start(CATALOGUE, wizard("Oda", seed), store.source()), "goto D:5", "die")
                        .view()
                        .ending()
                        .orElseThrow()
                        .bones())
                .toList();
        for (int death = 0; death < deaths; death++) {
            Bones bones = models.get(death % MODELS)
                    .stamped(FileNames.digest("death " + death), "2026-01-01T00:00:00Z", null);
            Samples.plant(store.home().bones().resolve(Samples.FORMAT.path(bones)), BonesFile.bytes(bones));
        }
        // As a session does at its first command.
        store.bones().lookAhead(List.of("D-5"));
        return store;
    }

    private static long time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return System.nanoTime() - start;
    }

    private static double median(long[] nanos) {
        return LongStream.of(nanos).sorted().toArray()[nanos.length / 2] / 1e6;
    }
}
