package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Moment;
import charnel.content.dead.RuleSet;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.store.morgue.Morgue;
import charnel.store.save.Playback;
import charnel.store.save.SaveSlot;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pushes each kind of file to its limits. The game must never write what it would refuse to read. */
class WriteLimitsTest {
    @TempDir
    Path root;

    private Store store;
    private GameStarter starter;

    @BeforeEach
    void openTheHome() {
        store = Samples.store(root);
        starter = Games.hall(store.home());
    }

    @Test
    void aGameThatMeetsBulkyBonesStillSavesEndsAndPlaysBack() {
        String moment = "{\"turn\":1,\"hp\":1,\"maxHp\":1,\"messages\":[" + "\"\",".repeat(1500) + "\"last\"]},";
        List<String> floors = List.of("D:3", "D:4", "D:5", "D:6", "D:7", "D:8");
        floors.forEach(floor -> Samples.plant(
                store.home().bones().resolve(floor.charAt(2) + ".json"),
                Samples.edited(
                        Samples.ID,
                        "bulky" + floor.charAt(2),
                        "\"D:5\"",
                        "\"" + floor + "\", \"lastMoments\": [" + moment.repeat(200) + "]")));
        try (Session session = starter.start(Games.wizard("Ada", 1, RuleSet.DEFAULT, 100))) {
            floors.forEach(floor -> Games.type(session, "goto " + floor));
        }
        Session resumed = starter.resume("Ada");
        assertThat(Games.world(resumed).visitations.values().stream().flatMap(visit -> visit.vault().stream()))
                .hasSize(6)
                .allSatisfy(dead -> assertThat(dead.bones().lastMoments())
                        .hasSize(10)
                        .allSatisfy(kept -> assertThat(kept.messages()).endsWith("last")));
        assertThat(Games.type(resumed, "die").takeNotices()).isEmpty();
        Playback.open(store.morgue().dumps().get(0), store.catalogue()).verify();
    }

    @Test
    void realBonesAreHandedToAGameUnchanged() {
        Departed left = Games.type(starter.start(Games.wizard("Ada", 1)), "goto D:5", "heal", "die")
                .aftermath()
                .orElseThrow()
                .departed();
        assertThat(store.source().read(BonesSource.Shelf.HAUNTING, "D-5", left.id()))
                .contains(left);
    }

    @Test
    void bonesWithAnOverfullLevelAreHandedOverWithoutIt() {
        String item = "{\"x\": 1, \"y\": 1, \"item\": {\"item\": \"dagger\"}},";
        Samples.plant(
                store.home().bones().resolve("a.json"),
                Samples.edited("\"fell\"", "\"items\": [" + item.repeat(2000) + "], \"fell\""));
        Bones handed = store.source()
                .read(BonesSource.Shelf.HAUNTING, "D-5", Samples.ID)
                .orElseThrow()
                .bones();
        assertThat(handed.level()).isNull();
        assertThat(handed.belongings()).hasSize(1);
    }

    @Test
    void aSaveThatWouldBeRefusedLeavesTheLastGoodOne() {
        Session session = Games.type(starter.start(Games.wizard("Ada", 1)), "goto Temple");
        Path save = SaveSlot.named(store.home(), "Ada").save();
        byte[] good = Samples.bytes(save);
        List<Moment> moments = Games.world(session).journal.moments;

        moments.add(new Moment(1, 1, 1, List.of(), Collections.nCopies(1_500_000, "")));
        assertThatThrownBy(session::close).hasMessageContainingAll("was not written", "limit of 1500000 values");
        moments.clear();
        Games.world(session).hero.xl = 99;
        assertThatThrownBy(session::close).hasMessageContainingAll("was not written", "world.hero.xl");
        assertThat(save).hasBinaryContent(good);

        Games.world(session).hero.xl = 1;
        session.close();
    }

    @Test
    void aDeathStandsEvenIfItsBonesCouldNotBeRead() {
        Session session = Games.type(starter.start(Games.wizard("Ada", 1)), "goto D:5");
        Games.world(session).hero.gold = 2_000_000;
        assertThat(Games.type(session, "die").view().ending().orElseThrow().bonesReason())
                .contains("No ghost is left", "count must be from 1 to 1000000");
        assertThat(Samples.files(store.home().saves())).containsExactly("xlogfile");
    }

    @Test
    void anOverlongDumpIsCutShortAndSaysSo() {
        List<String> read =
                Morgue.read(store.morgue().addUnfinished("ada", Collections.nCopies(20_000, "\u5e7d".repeat(30))));
        assertThat(read.get(read.size() - 2)).hasSize(30);
        assertThat(read.get(read.size() - 1)).contains("The rest is left out");
    }

    @Test
    void aFullHistoryStaysReadableAndStillTakesABurial() {
        store.bonesWriter().add(Samples.read(Samples.BY_HAND));
        store.bonesWriter().record(Samples.ID, List.of(HistoryEntry.of(HistoryEntry.Kind.EPITAPH, "Gone")));
        store.bonesWriter()
                .record(
                        Samples.ID,
                        IntStream.range(0, 3000)
                                .mapToObj(game -> HistoryEntry.of(HistoryEntry.Kind.MET, "x".repeat(400) + game))
                                .toList());
        store.bonesWriter().record(Samples.ID, List.of(HistoryEntry.of(HistoryEntry.Kind.BURIED, "Buried")));
        assertThat(store.notices().take()).singleElement().asString().contains("is full");

        Departed handed = store.source()
                .read(BonesSource.Shelf.HAUNTING, "D-5", Samples.ID)
                .orElseThrow();
        assertThat(handed.epitaph()).contains("Gone");
        assertThat(handed.rest()).contains(HistoryEntry.Kind.BURIED);
        assertThat(handed.history()).hasSize(102);
    }
}
