package charnel.cli;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.content.basic.Place;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.protocol.Game;
import charnel.protocol.Setup;
import charnel.sheet.Table;
import charnel.store.Store;
import charnel.store.bones.BonesFile;
import charnel.store.disk.FileNames;
import charnel.store.disk.Home;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the two listings through the launcher, on stores of 1,000 and 10,000 deaths, each with a whole level. After
 * {@code mvn package}: {@code java -cp target/charnel.jar:target/test-classes charnel.cli.ListingBenchmark}
 */
final class ListingBenchmark {
    private static final int RUNS = 5;
    private static final List<String> COMMANDS = List.of("bones list --place D:5", "morgue list");
    private static final int FIRST_FLOOR = 3;
    private static final int FLOORS = 10;

    private ListingBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("charnel-listing");
        try {
            fill(home, 0, 1_000);
            List<Long> few = time(home);
            fill(home, 1_000, 10_000);
            List<Long> many = time(home);
            Table table = new Table("<>>").row("Median ms, deaths spread over D:3-12", "1,000", "10,000");
            IntStream.range(0, COMMANDS.size()).forEach(i -> table.row(COMMANDS.get(i), few.get(i), many.get(i)));
            table.lines().forEach(System.out::println);
        } finally {
            try (Stream<Path> files = Files.walk(home)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    private static void fill(Path home, int from, int to) throws IOException {
        Store store = new Store(Home.at(home), TestContent.CATALOGUE);
        BonesFile format = new BonesFile(store.catalogue());
        List<Bones> models = IntStream.range(0, FLOORS)
                .mapToObj(floor -> deathOn(new Place("D", FIRST_FLOOR + floor), store))
                .toList();
        for (int death = from; death < to; death++) {
            String id = FileNames.mintId();
            Bones bones = models.get(death % FLOORS)
                    .stamped(id, Instant.ofEpochSecond(death).toString(), null);
            Path file = store.home().bones().resolve(format.path(bones));
            Files.createDirectories(file.getParent());
            Files.write(file, BonesFile.bytes(bones));
            store.log().append(Desk.game(id, bones.hero().name(), bones.place(), death));
        }
    }

    private static Bones deathOn(Place place, Store store) {
        Setup setup =
                new Setup("Oda", "human", "fighter", place.floor(), "ann", RuleSet.DEFAULT, false, null, true, false);
        Game game = Engine.start(store.catalogue(), setup, store.source());
        game.submit(new charnel.protocol.Command.Wizard("goto " + place));
        for (int turn = 0; turn < 10; turn++) {
            game.submit(new charnel.protocol.Command.Wait());
        }
        game.submit(new charnel.protocol.Command.Wizard("die"));
        return game.view().ending().orElseThrow().bones();
    }

    private static List<Long> time(Path home) throws IOException, InterruptedException {
        List<Long> medians = new ArrayList<>();
        for (String command : COMMANDS) {
            ProcessBuilder launch = new ProcessBuilder(("./charnel " + command).split(" "))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            launch.environment().put("CHARNEL_HOME", home.toString());
            launch.environment().remove("CHARNEL_BONES");
            long[] millis = new long[RUNS];
            for (int run = 0; run < RUNS; run++) {
                long start = System.nanoTime();
                if (launch.start().waitFor() != 0) {
                    throw new IllegalStateException(command + " failed");
                }
                millis[run] = (System.nanoTime() - start) / 1_000_000;
            }
            Arrays.sort(millis);
            medians.add(millis[RUNS / 2]);
        }
        return medians;
    }
}
