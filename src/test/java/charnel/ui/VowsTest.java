package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.dead.RuleSet;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.LastFloor;
import charnel.ui.display.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VowsTest {
    /** As release 1.0 wrote it, with no god, route or vows. */
    private static final String OLD_WIN =
            "version=1.0.0\tpoints=9000\tname=Oda\tplayer=tester\trace=minotaur\trole=fighter\txl=27\tplace=Charnel\tmaxlvl=20\tturns=30000\toutcome=won\tkiller=\tdeath=relieved the Keeper\tseed=1\tghosts=all\tscored=1\tbot=0\tbones=0\tstarttime=1\tendtime=2\tdump=a.txt\tid=aaaa1111";

    @TempDir
    Path home;

    private void log(String... lines) throws IOException {
        Files.createDirectories(home.resolve("saves"));
        Files.write(home.resolve("saves/xlogfile"), List.of(lines));
    }

    private Player sworn(String... vows) {
        return new Player(
                        home,
                        new LaunchOptions(
                                "Ada", "human", "fighter", 1L, "tester", null, false, 0, true, List.of(vows), false))
                .opening(ScreenFlow::play);
    }

    @Test
    void onlyThePlayersOwnScoredWinOpensTheVows() throws IOException {
        log(
                OLD_WIN.replace("bot=0", "bot=1"),
                OLD_WIN.replace("scored=1", "scored=0"),
                OLD_WIN.replace("=tester", "=ann"),
                OLD_WIN.replace("=won", "=died"));
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("n!").words()).contains("Who goes down?").doesNotContain("vows", " won");
            log(OLD_WIN);
            assertThat(player.press(Key.ESCAPE).type("n").words())
                    .contains("! vows", "Fighter won")
                    .containsPattern("Minotaur (\\* )?won");
        }
    }

    @Test
    void vowsAreTakenAndDroppedByKeys() throws IOException {
        log(OLD_WIN);
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("n!acd").words())
                    .contains("[x] Vow of Thirst +30%", "You: cannot read scrolls.", "3 vows taken: score +85%");
            assertThat(player.type("a").press(Key.ESCAPE).words()).contains("! 2 vows, +60%");
            player.type("\n")
                    .press(Key.control('V'))
                    .type("d")
                    .press(Key.ESCAPE)
                    .type("\n")
                    .press(Key.ESCAPE);
            assertThat(player.type("%").words())
                    .contains("Vows: score +30%", "Vow of Thirst.")
                    .doesNotContain("Shut Book");
        }
    }

    @Test
    void helpCountsTheKeysThatAVowAsksFor() {
        try (Player player = sworn("three-keys")) {
            assertThat(player.type("?d").words()).contains("Take three keys");
        }
    }

    @Test
    void vowsOutlastASaveAndADeath() throws IOException {
        sworn("thirst", "no-retreat").type("..").close();
        try (Player player = sworn()) {
            assertThat(player.wizard("god ansa").die().words())
                    .contains("Under the Vow of Thirst and Vow of the Turned Face (score +50%).");
            assertThat(player.words()).doesNotContain("a potion of");
            assertThat(player.type("m").words()).contains("character dump", "Vow of Thirst");
            assertThat(player.press(Key.ESCAPE)
                            .type("N")
                            .press(Key.ESCAPE)
                            .type("%")
                            .words())
                    .contains("Vows: score +50%");
        }
        assertThat(Files.readString(home.resolve("saves/xlogfile")))
                .contains("\tgod=ansa\troute=D\tvows=thirst,no-retreat\t");
    }

    @Test
    void aScoredWinSaysThatVowsAreOpenAndOpensThem() {
        try (Player player = Player.atTitle(home)) {
            try (Session game = player.starter()
                    .start(new Setup("Ada", "troll", "monk", 1, "tester", RuleSet.DEFAULT, true, null, false, false))) {
                LastFloor.reach(game);
            }
            player.opening(flow -> flow.lobby().resume("Ada"))
                    .press(Key.ESCAPE)
                    .type(".")
                    .waitMillis(500);
            assertThat(player.words()).contains("Vows are now open");
            assertThat(player.type("tn").words()).contains("! vows", "Monk won");
            assertThat(player.type("\n\n").words()).contains("Ada, who won for you, is the Keeper now");
        }
    }

    @Test
    void theRecordCountsOldLinesForWhatTheyHold() throws IOException {
        log(OLD_WIN, OLD_WIN.replace("minotaur", "kobold") + "\tgod=wend\troute=D,Playhouse,Mills\tvows=thirst,gone");
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("w").words())
                    .contains(
                            "2 wins. Next, try",
                            "Species: 2 of",
                            "Won Fighter (2)",
                            "Won Wend",
                            "Won Mills of Perdition, Sunken Playhouse")
                    .doesNotContain("Dungeon");
            assertThat(player.press(Key.END).words()).contains("Vows: 1 of", "Won Vow of Thirst");
            assertThat(player.press(Key.ESCAPE).type("s").press(Key.DOWN).words())
                    .contains("Oda (2 vows)", "Under the Vow of Thirst and Gone");
        }
    }
}
