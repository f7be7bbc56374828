package charnel.store.morgue;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Place;
import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.store.Samples;
import charnel.store.Store;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameLogTest {
    @TempDir
    Path root;

    private Store store;

    @BeforeEach
    void logThreeGames() {
        store = Samples.store(root);
        Stream.of(
                        game("Ada", 10, "D:5", "an ogre", true),
                        game("Bram", 30, "D:5", "a rat", false),
                        game("Cy", 20, "D:6", "an ogre mage", true))
                .forEach(store.log()::append);
    }

    @Test
    void findsByPlaceKillerAndNameNewestFirst() {
        assertThat(store.log().find(List.of(Place.parse("D:5")), null, null))
                .extracting(LogEntry::name)
                .containsExactly("Bram", "Ada");
        assertThat(store.log().find(null, "OGRE", null))
                .extracting(LogEntry::name)
                .containsExactly("Cy", "Ada");
        assertThat(store.log().find(List.of(Place.parse("D:5")), "ogre", "ad"))
                .containsExactly(game("Ada", 10, "D:5", "an ogre", true));
    }

    @Test
    void scoresLeaveOutUnscoredGames() {
        assertThat(store.archive().scores()).extracting(LogEntry::points).containsExactly(20, 10);
    }

    @Test
    void aNameCannotForgeAFieldOrALine() {
        store.log().append(game("x\tpoints=999\nname=y", 1, "D:1", "", true));
        assertThat(store.log().all())
                .hasSize(4)
                .first()
                .extracting(LogEntry::name, LogEntry::points)
                .containsExactly("x<09>points=999<0a>name=y", 1);
    }

    @Test
    void everyLineHasAGenderAndAnAlignmentButNeedsNeither() {
        Path log = store.home().log();
        String neutral = "\tgender=Ntr\talign=Neu";
        assertThat(Samples.text(log).lines()).hasSize(3).allMatch(line -> line.contains(neutral + "\t"));
        List<LogEntry> games = store.log().all();
        Samples.plant(log, Samples.text(log).replace(neutral, ""));
        assertThat(store.log().all()).isEqualTo(games);
    }

    @Test
    void aSeedMayBeUnsigned() {
        Path log = store.home().log();
        Samples.plant(log, Samples.text(log).replace("seed=" + Long.MIN_VALUE, "seed=18446744073709551615"));
        assertThat(store.log().all()).extracting(LogEntry::seed).containsExactly(-1L, -1L, -1L);
    }

    @Test
    void aTornLineCostsOnlyItself() {
        Path log = store.home().log();
        Samples.plant(log, Samples.text(log).replace("\n", "\r\n") + "version=1.0.0\tpoi");
        store.log().append(game("Di", 5, "D:2", "a bat", true));
        assertThat(store.log().all()).extracting(LogEntry::name).containsExactly("Di", "Cy", "Bram", "Ada");
        assertThat(store.notices().take()).singleElement().asString().contains("xlogfile:4:");
    }

    @Test
    void dumpsThatClashGetSuffixesButARetryDoesNot() {
        assertThat(Stream.of(1, 2, 1)
                        .map(game -> store.morgue()
                                .add(
                                        "morgue-Ada",
                                        List.of("alike"),
                                        game.toString().getBytes(StandardCharsets.UTF_8))
                                .getFileName()
                                .toString()))
                .containsExactly("morgue-Ada.txt", "morgue-Ada-2.txt", "morgue-Ada.txt");
    }

    @Test
    void aDumpsNameCannotLeadOutOfTheMorgue() {
        Samples.plant(store.home().morgue().resolve("morgue-Ada.txt"), "Ada");
        assertThat(store.morgue().read("morgue-Ada.txt")).contains(List.of("Ada"));
        assertThat(store.home().morgue().resolve("../saves/xlogfile")).exists();
        assertThat(store.morgue().read("../saves/xlogfile")).isEmpty();
    }

    private static LogEntry game(String name, int points, String place, String killer, boolean scored) {
        return new LogEntry(
                "id" + points,
                "1.0.0",
                points,
                name,
                "local",
                "human",
                "monk",
                4,
                place,
                5,
                900,
                Ending.Outcome.DIED,
                killer,
                "slain by " + killer,
                Long.MIN_VALUE,
                "all",
                scored,
                false,
                true,
                100,
                200,
                "morgue-x.txt",
                "ansa",
                List.of("D", "Lair"),
                List.of("thirst", "one-grief"),
                "2026-12-25");
    }
}
