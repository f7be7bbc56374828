package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static charnel.store.Games.type;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Visitation;
import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.protocol.Dossier;
import charnel.protocol.Session;
import charnel.protocol.UserError;
import charnel.sheet.GhostSheet;
import charnel.sheet.MorgueDump;
import charnel.store.bones.StoreArea;
import charnel.store.json.Document;
import charnel.store.morgue.Morgue;
import charnel.store.save.Playback;
import charnel.store.save.Save;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A damaged file gives a good value or a clear error, and nothing else. {@code -Dfuzz=100} runs a hundred times as long. */
class FuzzTest {
    private static final int EFFORT = Integer.getInteger("fuzz", 1);
    private final Mutations mutations = new Mutations(EFFORT);

    @TempDir
    Path root;

    @Test
    void bones() {
        byte[] good = Samples.bytes(Fixtures.BONES.file(".json"));
        fuzz(150, () -> mutations.ofJson(good), bad -> {
            Departed departed = Departed.fresh(Samples.FORMAT.read(new Document("damaged", bad)));
            assertThat(String.join("", new GhostSheet(Dossier.of(departed), CATALOGUE).lines()))
                    .doesNotContainPattern("\\p{C}");
            Visitation returned = new Visitation(List.of(), List.of(departed), null, null, null);
            if (EFFORT > 1 || bad.length % 3 == 0) {
                playOn(type(
                        Engine.replaying(CATALOGUE, Games.wizard("Ada", 1), Map.of(Place.parse("D:5"), returned)),
                        "goto D:5"));
            }
        });
    }

    @Test
    void saves() {
        byte[] good = Samples.bytes(Fixtures.SAVE.file(".save"));
        Store store = Samples.store(root);
        fuzz(100, () -> mutations.ofJson(good), bad -> {
            Save.Opened opened = Save.open(new Document("damaged", bad), CATALOGUE);
            playOn(Engine.resume(opened.catalogue(), opened.save().world(), store.source()));
        });
    }

    @Test
    void replays() {
        Store store = Samples.store(root);
        store.bonesWriter().add(Samples.read(Samples.BY_HAND));
        Session session = type(store.starter().start(Games.wizard("Ada", 1, RuleSet.DEFAULT, 100)), "goto D:5");
        session.submit(new Command.Move(Direction.EAST));
        byte[] good = Samples.bytes(Morgue.replayBeside(
                Path.of(type(session, "die").aftermath().orElseThrow().morguePath())));
        fuzz(
                40,
                () -> mutations.ofJson(good),
                bad -> Playback.open("damaged", bad, CATALOGUE).verify());
    }

    @Test
    void archives() {
        Store store = Samples.store(root.resolve("from"));
        Bones bones = Samples.read(Samples.BY_HAND);
        store.bonesWriter().add(bones);
        store.bonesWriter().record(bones.id(), List.of(HistoryEntry.of(HistoryEntry.Kind.MET, "Met.")));
        store.morgue().keepFor(bones, List.of("A dump."));
        Path zip = root.resolve("damaged.zip");
        store.exporter().write(zip, store.bones().list(StoreArea.HAUNTING));
        byte[] good = Samples.bytes(zip);
        Store friends = Samples.store(root.resolve("to"));
        fuzz(150, () -> mutations.ofBytes(good), bad -> {
            // A zip that is written over within one tick of the clock could be served from the JDK's cache.
            friends.importer()
                    .take(List.of(Samples.plant(root.resolve("damaged" + Arrays.hashCode(bad) + ".zip"), bad)));
            assertThat(friends.bones().list(StoreArea.HAUNTING))
                    .extracting(stored -> stored.bones().hero())
                    .containsExactly(bones.hero());
        });
    }

    @Test
    void historiesAndLogs() {
        Store store = Samples.store(root);
        for (int i = 0; i < 100 * EFFORT; i++) {
            Samples.plant(
                    store.home().histories().resolve("ghost-a.jsonl"),
                    mutations.ofBytes(Samples.bytes(Fixtures.HISTORY.file(".jsonl"))));
            Samples.plant(store.home().log(), mutations.ofBytes(Samples.bytes(Fixtures.LOG.file(".xlog"))));
            assertThat(store.bones().history("a") + "" + store.log().all()).doesNotContainPattern("\\p{C}");
        }
        assertThat(store.notices().take()).isNotEmpty().allSatisfy(FuzzTest::assertClear);
    }

    private static void playOn(Engine engine) {
        Rng rng = new Rng(1);
        for (int step = 0; step < 5; step++) {
            engine.submit(Games.anything(engine.view(), rng));
        }
        engine.submit(new Command.Wizard("die"));
        assertThat(MorgueDump.lines(engine.view(), "1", "2026-01-01T00:00:00Z", null, false))
                .isNotEmpty();
    }

    private static void fuzz(int rounds, Supplier<byte[]> damaged, Consumer<byte[]> reading) {
        int refused = 0;
        for (int round = 0; round < rounds * EFFORT; round++) {
            try {
                reading.accept(damaged.get());
            } catch (UserError error) {
                assertThat(error.getMessage()).as("round %d", round).contains("damaged");
                assertClear(error.getMessage());
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(0, rounds * EFFORT);
    }

    private static void assertClear(String message) {
        assertThat(message).doesNotContainPattern("[\\p{C}&&[^\n]]|Exception|jackson|java\\.|Feature|REDACTED");
    }
}
