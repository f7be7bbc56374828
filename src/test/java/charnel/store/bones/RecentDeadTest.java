package charnel.store.bones;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.BonesSource.Lead;
import charnel.bones.BonesSource.Shelf;
import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.store.Samples;
import charnel.store.Store;
import charnel.store.upgrade.RecordCopy;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player's latest death is found, however it came into the store and whatever else is there. */
class RecentDeadTest {
    private static final Bones MODEL = Samples.read(Samples.BY_HAND);
    private static final String NOON = "2026-03-01T12:00:00Z";
    private static final int CROWD = 260;

    @TempDir
    Path root;

    private Store store;

    @BeforeEach
    void openTheHome() {
        store = Samples.store(root);
    }

    @Test
    void filesDroppedInByHandAreFoundWhereverTheyLieAndHoweverTheyAreSpelt() {
        plant("aaaaaaa1", "local", NOON);
        plant("aaaaaaa2", "another", "2026-05-01T00:00:00Z");
        Samples.plant(store.home().bones().resolve("mine/old/x.json"), Samples.edited("D:5", "d7", "local", "LOCAL"));
        Samples.plant(store.home().bones().resolve("D-9/ib.json"), """
                {"hero": {"name": "Ib", "species": "human", "background": "monk", "xl": 3, "maxHp": 20, "ac": 0, "ev": 9, "strength": 8},
                 "killer": "a rat", "player": "local", "place": "D:4", "diedAt": "2026-04-30", "seed": 7, "id": "ib", "format": 1}""");
        Samples.plant(store.home().bones().resolve("torn.json"), "{\"id\": ");
        BonesSource source = store.source();
        List<Lead> own = source.ownDead("local");
        assertThat(own)
                .containsExactly(new Lead("D-9", "ib"), new Lead("D-7", Samples.ID), new Lead("D-5", "aaaaaaa1"));
        assertThat(own)
                .allMatch(lead ->
                        source.read(Shelf.HAUNTING, lead.pool(), lead.id()).isPresent());
    }

    @Test
    void deathsInOneSecondGoByTheLogAndFailingThatByTheirFiles() {
        written(plant("aaaaaaa1", "local", NOON), "2026-03-01T12:00:00.100Z");
        written(plant("aaaaaaa3", "local", NOON), "2026-03-01T12:00:00.200Z");
        written(plant("aaaaaaa2", "local", NOON), "2026-03-01T12:00:00.300Z");
        assertThat(own()).containsExactly("aaaaaaa2", "aaaaaaa3", "aaaaaaa1");
        Stream.of("aaaaaaa3", "aaaaaaa2", "aaaaaaa1").forEach(this::log);
        assertThat(own()).containsExactly("aaaaaaa1", "aaaaaaa2", "aaaaaaa3");
    }

    @Test
    void aDeathDatedInTheFutureCountsFromWhenItsFileCame() {
        Path future = plant("aaaaaaa1", "local", "2999-01-01T00:00:00Z");
        plant("aaaaaaa2", "local", NOON);
        written(future, "2026-03-02T00:00:00Z");
        assertThat(own()).containsExactly("aaaaaaa1", "aaaaaaa2");
        plant("aaaaaaa3", "local", "2026-03-03T00:00:00Z");
        assertThat(own()).startsWith("aaaaaaa3");
        written(future, "2200-01-01T00:00:00Z");
        assertThat(own()).endsWith("aaaaaaa1");
    }

    @Test
    void inACrowdOfNewerFilesTheLogLeadsToADeathFarBackInIt() {
        written(plant("aaaaaaa1", "local", NOON), NOON);
        log("aaaaaaa1");
        for (int i = 0; i < CROWD; i++) {
            plant("b000000" + i, "another", "2026-04-01T00:00:00Z");
        }
        // Later games of the same player, whose dead have been laid to rest.
        Samples.plant(
                store.home().log(),
                Samples.text(store.home().log())
                        + Samples.text(store.home().log())
                                .replace("aaaaaaa1", "c0000000")
                                .repeat(500));
        BonesSource source = store.source();
        assertThat(source.ownDead("local")).containsExactly(new Lead("D-5", "aaaaaaa1"));
        assertThat(source.someIds(Shelf.HAUNTING, "D-5")).hasSizeBetween(100, CROWD - 1);
        assertThat(source.ids(Shelf.HAUNTING, "D-5")).hasSize(CROWD + 1);
    }

    @Test
    void theLatestOfALargeImportIsFoundThoughItWasWrittenFirst() {
        for (int i = 0; i < CROWD; i++) {
            plant(
                    "b000" + (1000 + i),
                    "local",
                    Instant.parse(NOON).minusSeconds(i).toString());
        }
        Path offered = store.home().bones();
        store = Samples.store(root.resolve("other"));
        store.importer().take(List.of(offered));
        assertThat(own()).startsWith("b0001000", "b0001001");
    }

    @Test
    void aWinnerDatedInTheFutureIsNotTheKeeperAndTheCheckSaysSo() {
        String winner = Samples.edited("D:5", "Charnel", "\"player\"", "\"won\": true, \"player\"");
        Samples.plant(
                store.home().bones().resolve("Charnel/for-ever.json"),
                winner.replace(Samples.ID, "f0e0e4e4").replace("2026-03-14", "2999-01-01"));
        assertThat(store.source().latestWinner()).isEmpty();
        Samples.plant(store.home().bones().resolve("Charnel/real.json"), winner);
        assertThat(store.source().latestWinner().orElseThrow().id()).isEqualTo(Samples.ID);
        assertThat(store.check().of(List.of()).skipped())
                .filteredOn(problem -> problem.field().equals("diedAt"))
                .singleElement()
                .matches(problem -> problem.message().matches(".*for-ever.json.*in the future.*not the Keeper"));
    }

    private Path plant(String id, String player, String diedAt) {
        Bones bones = new RecordCopy<>(MODEL.stamped(id, diedAt, null))
                .with("player", player)
                .make();
        return Samples.plant(store.home().bones().resolve(Samples.FORMAT.path(bones)), BonesFile.bytes(bones));
    }

    private static void written(Path file, String at) {
        assertThat(file.toFile().setLastModified(Instant.parse(at).toEpochMilli()))
                .isTrue();
    }

    private void log(String id) {
        store.log()
                .append(new LogEntry(
                        id,
                        "1.0.0",
                        1,
                        MODEL.hero().name(),
                        "local",
                        "human",
                        "monk",
                        9,
                        "D:5",
                        5,
                        900,
                        Ending.Outcome.DIED,
                        "a wight",
                        "slain by a wight",
                        7,
                        "all",
                        true,
                        false,
                        true,
                        0,
                        1,
                        "",
                        null,
                        List.of(),
                        List.of(),
                        null));
    }

    private List<String> own() {
        return store.source().ownDead("local").stream().map(Lead::id).toList();
    }
}
