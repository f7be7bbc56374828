package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.cli.Desk;
import charnel.content.dead.RuleSet;
import charnel.protocol.Command;
import charnel.protocol.DailyGame;
import charnel.protocol.GameStarter;
import charnel.protocol.LogEntry;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.Store;
import charnel.store.disk.Home;
import charnel.store.save.SaveSlot;
import charnel.store.upgrade.RecordCopy;
import charnel.ui.display.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DailyGameTest {
    /** Runs on from a fixed noon, so that no test meets midnight. */
    private final Clock clock =
            Clock.offset(Clock.systemUTC(), Duration.between(Instant.now(), Instant.parse("2026-01-15T12:00:00Z")));

    @TempDir
    Path home;

    private Player launch(@Nullable String name, String player) {
        return new Player(
                        Home.at(home),
                        new LaunchOptions(name, null, null, null, player, null, true, null, false, List.of(), true),
                        clock)
                .opening(ScreenFlow::play);
    }

    @Test
    void theDateAndTheReleaseSettleTheGame() {
        DailyGame game = DailyGame.of(TestContent.CATALOGUE, "2026-12-25", "1.1.0");
        assertThat(DailyGame.of(TestContent.CATALOGUE, "2026-12-25", "1.1.0")).isEqualTo(game);
        assertThat(DailyGame.of(TestContent.CATALOGUE, "2026-12-26", "1.1.0").seed())
                .isNotEqualTo(game.seed());
        assertThat(DailyGame.of(TestContent.CATALOGUE, "2026-12-25", "1.2.0").seed())
                .isNotEqualTo(game.seed());
    }

    @Test
    void onlyTheFirstTryIsScored() {
        Desk desk = new Desk(home);
        try (Player player = new Player(Home.at(home), LaunchOptions.by("tester"), clock).opening(ScreenFlow::title)) {
            assertThat(player.type("d").words()).contains("first try, and it counts");
            assertThat(player.type("Ada\n").words()).contains("this try counts");
            player.press(Key.control('Q')).type("Y").waitMillis(500);
        }
        try (Player player = launch("Bo", "Tester")) {
            assertThat(player.words()).contains("This one will not count");
            player.type("\n").press(Key.control('Q')).type("Y").waitMillis(500);
        }
        List<LogEntry> games =
                new Store(Home.at(home), TestContent.CATALOGUE).log().all();
        assertThat(games).extracting(LogEntry::scored).containsExactly(false, true);
        LogEntry first = games.get(1);
        assertThat(first.daily()).isEqualTo("2026-01-15");
        assertThat(desk.run("scores", "--daily", first.daily()).ok().out())
                .contains("Ada", "tester")
                .doesNotContain("Bo");
        assertThat(desk.run("scores", "--seed", first.seed(), "--json").ok().out())
                .contains("Ada", first.daily());
        assertThat(desk.run("scores", "--daily", "2001-01-01").ok().out()).contains("No daily game for 2001-01-01");
        assertThat(desk.run("scores", "--seed", first.seed() + 1).ok().out()).doesNotContain("Ada");
    }

    @Test
    void aTryIsResumedAndDeletingItsSaveGivesNoNewFirstTry() throws IOException {
        launch("Ada", "ann").close();
        try (Player player = launch(null, "ann")) {
            assertThat(player.screen()).contains("Ada the");
        }
        Files.delete(SaveSlot.named(Home.at(home), "Ada").save());
        try (Player again = launch("Ada", "ann");
                Player other = launch("Cy", "bob")) {
            assertThat(again.words()).contains("will not count");
            assertThat(other.words()).contains("this try counts");
        }
    }

    @Test
    void theStoresDeadStayOut() {
        try (Player player = Player.atTitle(home)) {
            GameStarter starter = player.starter();
            try (Session doomed = starter.start(
                    new Setup("Mira", "human", "fighter", 1, "ann", RuleSet.DEFAULT, true, null, true, false))) {
                doomed.submit(new Command.Wizard("goto D:5"));
                doomed.submit(new Command.Wizard("die"));
            }
            // Only wizard games meet those bones.
            Setup daily = new RecordCopy<>(starter.daily("ann").game().setup("Ada", "ann"))
                    .with("wizard", true)
                    .make();
            Setup plain = new Setup(
                    "Bo",
                    daily.species(),
                    daily.background(),
                    daily.seed(),
                    "ann",
                    RuleSet.DEFAULT,
                    true,
                    null,
                    true,
                    false);
            try (Session one = starter.start(daily);
                    Session other = starter.start(plain)) {
                assertThat(other.view().awaited().toString()).contains("Mira");
                assertThat(one.view().awaited().toString()).doesNotContain("Mira");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "play --daily --seed 3",
                "play --daily --species human",
                "--daily --wizard",
                "play --daily --no-strangers",
                "scores --daily --seed 3",
                "scores --daily --wins",
                "scores --daily 2026-02-30"
            })
    void aWrongCallNamesTheOption(String call) {
        Desk.Result result = new Desk(home).run((Object[]) call.split(" "));
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("--daily");
    }
}
