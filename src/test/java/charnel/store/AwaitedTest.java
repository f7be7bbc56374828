package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static charnel.store.Games.type;
import static charnel.store.Games.wizard;
import static charnel.store.Samples.ID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.bones.Inherited;
import charnel.content.dead.Bequest;
import charnel.content.dead.WishKind;
import charnel.engine.Engine;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.store.save.Playback;
import charnel.store.upgrade.RecordCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whom a game awaits from a real store, and what it does to their files. */
class AwaitedTest {
    @TempDir
    Path root;

    private Store store;

    @BeforeEach
    void openTheHome() {
        store = Samples.store(root);
    }

    @Test
    void aGrantedWishMovesTheBonesToTheGraveyardAndNoLaterGameAwaitsThem() {
        store.bonesWriter().add(offering());
        Session session = store.starter().start(wizard("Ada", 1));
        Inherited taken = grant(session);
        type(session, "goto D:1", "die");
        StoredBones rested = store.bones().find(ID, StoreArea.GRAVEYARD);
        assertThat(rested.departed().rest()).contains(Kind.GRANTED);
        assertThat(rested.departed().history())
                .filteredOn(entry -> entry.kind() == Kind.BEQUEATHED)
                .singleElement()
                .matches(entry -> "Ada".equals(entry.hero()) && taken.bequest().equals(entry.thing()));
        assertThat(awaited(wizard("Bram", 1))).isEmpty();
    }

    @Test
    void aWizardGameLeavesRealBonesAndHistoriesAsTheyWere() {
        Path file = store.bonesWriter()
                .add(new RecordCopy<>(offering()).with("wizard", false).make());
        byte[] before = Samples.bytes(file);
        Session session = store.starter().start(wizard("Ada", 1));
        grant(session);
        type(session, "goto D:1", "die");
        assertThat(file).hasBinaryContent(before);
        assertThat(Samples.files(store.home().histories())).isEmpty();
        assertThat(Samples.files(store.home().graveyard())).isEmpty();
    }

    @Test
    void twoGamesThatAwaitOneGhostBothInheritAndLeaveOneGrave() {
        store.bonesWriter().add(offering());
        List<Session> games = Stream.of("Ada", "Bram")
                .map(name -> Samples.store(root).starter().start(wizard(name, 1)))
                .toList();
        for (Session game : games) {
            grant(game);
            assertThat(type(game, "goto D:1", "die").takeNotices()).isEmpty();
        }
        assertThat(store.bones().files(StoreArea.HAUNTING)).isEmpty();
        assertThat(store.bones().files(StoreArea.GRAVEYARD)).hasSize(1);
        assertThat(store.bones().history(ID))
                .filteredOn(entry -> entry.kind() == Kind.BEQUEATHED)
                .extracting(HistoryEntry::hero)
                .containsExactly("Ada", "Bram");
    }

    @Test
    void aGhostWhoseFileIsDeletedInMidGameIsStillMetAndIsNotWrittenBack() throws IOException {
        Path file = store.bonesWriter().add(offering());
        store.starter().start(wizard("Ada", 1)).close();
        Files.delete(file);
        Session session = store.starter().resume("Ada");
        assertThat(grant(session).from()).isEqualTo(ID);
        assertThat(type(session, "goto D:1", "die").takeNotices()).isEmpty();
        assertThat(Samples.files(store.home().saves())).containsExactly("xlogfile");
        Playback.open(store.morgue().dumps().get(0), store.catalogue()).verify();
    }

    @Test
    void theDeadOfReleaseOneAreAwaitedLatestFirstAndTellTheirWishes() {
        store.importer().take(List.of(ReleaseOne.FOLDER.resolve("export.zip")));
        List<StoredBones> all = store.bones().list(StoreArea.HAUNTING);
        Bones latest = all.get(0).bones();
        assertThat(store.source().ownDead(latest.player()))
                .hasSize(all.size())
                .startsWith(new BonesSource.Lead("Gehenna", latest.id()));
        Setup setup = new RecordCopy<>(wizard("Ada", 1))
                .with("player", latest.player())
                .make();
        List<String> awaited = awaited(setup);
        assertThat(awaited).hasSize(3).endsWith(latest.id());
        try (Session session = store.starter().start(setup)) {
            assertThat(Visits.in(session).meet(awaited.get(0), 20).world().encounter(awaited.get(0)).wish)
                    .isNotNull();
        }
    }

    @Test
    void anotherOfOnesOwnCanBeAskedForButOnlyByAnId() {
        store.bonesWriter().add(offering());
        store.bonesWriter().add(offering().stamped("01de4000", "2026-01-01T00:00:00Z", null));
        assertThat(awaited(wizard("Ada", 1))).containsExactly(ID);
        RecordCopy<Setup> asking = new RecordCopy<>(wizard("Ada", 1));
        assertThat(awaited(asking.with("awaits", "01de4000").make())).containsExactly("01de4000");
        assertThatThrownBy(() ->
                        store.starter().start(asking.with("awaits", "../x").make()))
                .hasMessageContaining("Awaits: must be 1 to 64 letters");
    }

    private static Bones offering() {
        return Visits.wishing(WishKind.Task.OFFERING, Bequest.Kind.BLOOD);
    }

    private static Inherited grant(Session session) {
        return Visits.in(session)
                .meet(ID, 18)
                .bleedFor(ID)
                .inherit(Bequest.Kind.BLOOD)
                .world()
                .hero
                .bequests
                .get(0);
    }

    private List<String> awaited(Setup setup) {
        return Engine.start(CATALOGUE, setup, store.source()).world().awaited().stream()
                .map(one -> one.departed().id())
                .toList();
    }
}
