package charnel.store;

import static charnel.store.Games.state;
import static charnel.store.Games.type;
import static charnel.store.Games.wizard;
import static charnel.store.Samples.files;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.bones.HistoryEntry;
import charnel.protocol.GameStarter;
import charnel.protocol.LogEntry;
import charnel.protocol.Session;
import charnel.protocol.UserError;
import charnel.store.disk.Disk;
import charnel.store.disk.Home;
import charnel.store.save.SaveSlot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills the game, or fills the disk, at each step of a save and of a death. */
class CrashTest {
    @TempDir
    Path root;

    private Path before;
    private String lastSave;
    private Disk.Watcher fate = Disk.Watcher.NONE;

    /** Ada has passed by a ghost, which will fade when she dies on the next floor. */
    @BeforeEach
    void playUpToTheBrink() {
        before = root.resolve("before");
        Samples.store(before).bonesWriter().add(Samples.read(Samples.BY_A_WIZARD));
        try (Session session = type(Games.hall(Home.at(before)).start(wizard("Ada", 1, "crawl", 100)), "goto D:5")) {
            Games.seeTheDead(session);
            lastSave = state(type(session, "goto D:6"));
        }
    }

    @Test
    void aKillAtAnyStepOfASaveLeavesTheLastOne() {
        List<Path> kills = killedDuring(session -> type(session, "xl 9").close());
        assertThat(kills).hasSizeGreaterThan(1).allSatisfy(this::assertStillAlive);
    }

    @Test
    void aKillAtAnyStepOfADeathLeavesTheLastSaveOrExactlyOneDeath() {
        List<Path> kills = killedDuring(session -> type(session, "die"));
        Map<Boolean, List<Path>> lodged = kills.stream()
                .collect(Collectors.partitioningBy(
                        home -> !SaveSlot.ended(Home.at(home)).isEmpty()));
        assertThat(lodged.get(false)).hasSize(2).allSatisfy(this::assertStillAlive);
        assertThat(lodged.get(true)).hasSizeGreaterThan(10).allSatisfy(this::assertDeadOnce);
    }

    @Test
    void aSaveThatFindsTheDiskFullSaysSoAndCanBeTriedAgain() {
        Session session = resumeIn(root.resolve("full"));
        fate = fullAfter(0);
        type(session, "goto Temple");
        assertThat(session.takeNotices()).singleElement().asString().contains("could not save itself", "no space left");
        fate = fullAfter(1);
        assertThatThrownBy(session::close).isInstanceOf(UserError.class).hasMessageContaining("no space left");
        Path save = SaveSlot.named(Home.at(before), "Ada").save();
        assertThat(root.resolve("full").resolve(before.relativize(save))).hasSameBinaryContentAs(save);
        fate = Disk.Watcher.NONE;
        session.close();
        assertThat(Games.hall(Home.at(root.resolve("full"))).saves())
                .singleElement()
                .extracting(GameStarter.SavedGame::summary)
                .asString()
                .endsWith("Temple");
    }

    @Test
    void aDiskThatFillsAtAnyStepOfADeathIsToldOfAndLosesNothing() {
        int steps = killedDuring(session -> type(session, "die")).size();
        for (int step = 0; step < steps; step++) {
            Path home = root.resolve("full" + step);
            Session session = resumeIn(home);
            fate = fullAfter(step);
            type(session, "die");
            assertThat(session.takeNotices()).singleElement().asString().contains("no space left");
            fate = Disk.Watcher.NONE;
            session.close();
            assertDeadOnce(home);
        }
    }

    @Test
    void anEndingThatIsStuckNeitherRevivesTheHeroNorHarmsTheNextOfThatName() {
        Path home = root.resolve("stuck");
        Session session = resumeIn(home);
        fate = fullAfter(2);
        type(session, "die").close();
        assertThatThrownBy(() -> watched(home).resume("Ada")).hasMessageContaining("no game in progress");
        fate = file -> {
            if (file.endsWith("xlogfile")) {
                throw new IOException("Disk quota exceeded");
            }
        };
        watched(home).start(wizard("Ada", 2)).close();
        fate = Disk.Watcher.NONE;
        assertThat(watched(home).saves()).hasSize(1);
        assertThat(Samples.store(home).log().all()).hasSize(1);
    }

    /** A kill leaves just what was on the disk at that moment, so a copy before each step stands for one. */
    private List<Path> killedDuring(Consumer<Session> play) {
        Path home = root.resolve("played");
        List<Path> kills = new ArrayList<>();
        try (Session session = resumeIn(home)) {
            fate = file -> {
                kills.add(root.resolve("killed" + kills.size()));
                Samples.copy(home, kills.get(kills.size() - 1));
            };
            play.accept(session);
            fate = Disk.Watcher.NONE;
        }
        return kills;
    }

    private static Disk.Watcher fullAfter(int steps) {
        int[] left = {steps};
        return file -> {
            if (left[0]-- <= 0) {
                throw new IOException("No space left on device");
            }
        };
    }

    private Session resumeIn(Path home) {
        Samples.copy(before, home);
        return watched(home).resume("Ada");
    }

    private GameStarter watched(Path home) {
        return Games.hall(Home.at(home).watchedBy(file -> fate.beforeStep(file)));
    }

    private void assertStillAlive(Path home) {
        try (Session session = Games.hall(Home.at(home)).resume("Ada")) {
            assertThat(state(session)).isEqualTo(lastSave);
        }
        assertThat(files(home)).isEqualTo(files(before));
    }

    private void assertDeadOnce(Path home) {
        assertThatThrownBy(() -> Games.hall(Home.at(home)).resume("Ada")).hasMessageContaining("no game in progress");
        Store store = Samples.store(home);
        List<LogEntry> log = store.log().all();
        assertThat(log).hasSize(1);
        String dump = "morgue/" + log.get(0).dump();
        assertThat(files(home))
                .containsExactly(
                        dump.replace(".txt", ".replay"),
                        dump,
                        "saves/bones/D-6/ada-" + log.get(0).id() + ".json",
                        "saves/graveyard/D-5/oswe-" + Samples.ID + ".json",
                        "saves/history/ghost-" + Samples.ID + ".jsonl",
                        "saves/xlogfile");
        assertThat(store.bones().history(Samples.ID))
                .extracting(HistoryEntry::kind)
                .containsExactly(HistoryEntry.Kind.MET, HistoryEntry.Kind.FADED);
    }
}
