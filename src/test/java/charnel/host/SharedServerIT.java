package charnel.host;

import static charnel.host.OpenSsh.ESCAPE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.cli.Desk;
import charnel.host.account.HostFolder;
import charnel.store.Samples;
import charnel.store.bones.StoreArea;
import charnel.store.save.SaveSlot;
import charnel.ui.Tmux;
import charnel.ui.display.Key;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Players on one running server. Each test has names of its own. */
class SharedServerIT {
    private static final int INPUT_RATE = 10_000;
    private static final Pattern SEAL_ROW = Pattern.compile("(\\w) D:3 +[=0] (runed door|transporter)");

    @TempDir
    static Path home;

    private static Hosted hosted;

    @BeforeAll
    static void serve() throws IOException {
        hosted = new Hosted(home, "--max-per-name", "2", "--account-mb", "1", "--input-rate", "" + INPUT_RATE);
    }

    @AfterEach
    void dropClients() throws IOException {
        hosted.dropClients();
        assertThat(hosted.server.log()).doesNotContain("fault", "Exception", "SLF4J");
    }

    @AfterAll
    static void stop() {
        hosted.close();
    }

    private static void wizard(OpenSsh player, String... lines) throws IOException {
        for (String line : lines) {
            player.type(ESCAPE + "&" + line + "\r");
        }
    }

    /** Opens a page and closes it again, which also waits for every earlier key. */
    private static String glance(OpenSsh player, char letter, String title) throws IOException {
        String page = player.type(ESCAPE + (char) Key.control(letter)).await("\\A-- " + title + ".*Esc back");
        player.type(ESCAPE + " ").await("AC \\d+.*Turn \\d+");
        return page;
    }

    @Test
    void oneDiesAnotherMeetsTheGhostAndTheFirstIsTold() throws Exception {
        hosted.plant("mira", "Oswin");
        hosted.plant("bob", "Bram");
        OpenSsh mira = hosted.resume("mira");
        wizard(mira, "goto D:3", "die");
        mira.await("Oswin's ghost.*N new game");
        mira.type("eBeware the drains\r").await("Beware the drains.*N new game");
        assertThat(mira.type("m\033[F").await("The bones are oswin-")).doesNotContain(home.toString());
        mira.type(ESCAPE + "q").await("latest deaths.*Oswin \\(mira\\)");
        mira.type("q").end().ok();

        OpenSsh bob = hosted.resume("bob");
        wizard(bob, "xl 27", "skill fighting 12", "goto D:3", "reveal");
        Matcher seal = SEAL_ROW.matcher(glance(bob, 'O', "What you have found"));
        assertThat(seal.find()).isTrue();
        String map = "";
        for (int round = 0; round < 150 && !map.contains("W Oswin"); round++) {
            wizard(bob, "heal");
            bob.type(String.join(ESCAPE, "", "\t", "\t", ".", (char) Key.control('O') + seal.group(1)));
            glance(bob, 'P', "Messages");
            map = bob.await("Turn");
        }
        assertThat(map).containsPattern("W Oswin's ghost");
        wizard(bob, "goto D:1", "die");
        bob.await("N new game");

        bob.type("tg").await("The graveyard.*Oswin");
        assertThat(hosted.run("bob", "bones delete --yes Oswin").refusal()).contains("only your own bones");

        mira = hosted.connect("mira");
        assertThat(mira.await("While you were away.*go on")).containsPattern("Oswin was met on D:3 by Bram.*\\(bob\\)");
        mira.type("\r").await(Hosted.LOBBY);
        mira.type("q").end().ok();
        hosted.lobby("mira");

        assertThat(hosted.run("mira", "bones list --json").ok())
                .contains("\"player\": \"mira\"", "\"file\": \"oswin-")
                .doesNotContain(home.toString());
        hosted.desk.run("accounts", "hide", "oswin", "--epitaph", "Oswin").ok();
        bob.await("The graveyard.*\\*{5} ");
        for (String command : List.of("bones show Oswin", "morgue list --json", "morgue show Oswin", "legends Oswin")) {
            assertThat(hosted.run("mira", command).ok())
                    .contains("*****")
                    .doesNotContainIgnoringCase("Oswin", "drains");
        }
        OpenSsh export = hosted.start("mira", hosted.key("mira"), List.of(), List.of("bones export -"));
        export.end().ok();
        Desk friend = new Desk(home.resolve("friend"));
        assertThat(friend.run("bones", "import", Files.write(home.resolve("dead.zip"), export.received()))
                        .ok()
                        .out())
                .contains("Imported *****");
        assertThat(friend.run("morgue", "show", "*****").ok().out()).contains("*****");
        try (Stream<Path> files = Files.walk(friend.home())) {
            assertThat(files.filter(Files::isRegularFile))
                    .hasSize(3)
                    .allSatisfy(file ->
                            assertThat(file + Samples.text(file)).doesNotContainIgnoringCase("Oswin", "drains"));
        }
        hosted.run("mira", "bones delete --yes Oswin").ok();
        assertThat(hosted.store.bones().list(StoreArea.TRASH)).hasSize(1);
    }

    @Test
    void aWatcherJoinsLateAtAnotherSizeAndCanBeRefused(@TempDir Path folder) throws Exception {
        hosted.plant("cy", "Cyril");
        OpenSsh player = hosted.resume("cy").type("...");
        player.await("Turn 3 ");
        try (Tmux terminal = new Tmux(folder)) {
            terminal.resize(120, 40);
            terminal.enter(String.join(" ", OpenSsh.command(hosted.server, "dot", hosted.key("dot"))) + " 127.0.0.1");
            terminal.await("1 playing.*cy +Cyril +XL 1 Human Fighter +D:1");
            terminal.press("w", "a");
            List<String> rows =
                    terminal.await("Cyril the.*q leaves.*Turn 3 ").lines().toList();
            assertThat(rows.get(8).indexOf("Cyril the"))
                    .as("padded to the middle")
                    .isEqualTo(player.await("Seen by dot").indexOf("Cyril the") + 20);

            terminal.press(".", ".", "S", "l");
            terminal.resize(80, 24);
            terminal.await("\\A[^\n]*Cyril the");
            player.type(".").await("Turn 4 ");
            terminal.await("Turn 4 ");

            player.type("" + (char) Key.control('K'));
            terminal.await("cy does not wish to be watched");
            assertThat(player.type(".").await("Turn 5 .*\\? help")).doesNotContain("Seen by");
            player.type("S").await("Nobody may watch you");
        }
    }

    @Test
    void aStalledWatcherSlowsNobody() throws Exception {
        hosted.plant("eve", "Evelyn");
        OpenSsh player = hosted.resume("eve");
        OpenSsh watcher = hosted.connect("finn");
        watcher.await(" 1 playing.*eve");
        watcher.type("wa").await("Evelyn.*q leaves");
        watcher.stall();
        // Each Ctrl-L asks for a whole frame, and OpenSSH stops taking them when its window of 1 or 2 MB is full.
        int turn = 0;
        while (turn < 40) {
            watcher.type(Character.toString(Key.REDRAW).repeat(200));
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            player.type(".").await("Turn " + ++turn + " ");
            wizard(player, "heal");
            player.type(ESCAPE);
        }
        watcher.resume();
        watcher.await("Turn 40 ");
        assertThat(watcher.received().length)
                .as("the window filled, and then frames were skipped")
                .isBetween(1 << 20, 3 << 20);
    }

    @Test
    void aNameBelongsToTheFirstKeyThatProvesItself() throws Exception {
        Path publicOnly = Files.copy(Hosted.publicHalf(hosted.key("gus")), home.resolve("half.pub"));
        assertThat(hosted.run("gus", publicOnly, "scores").refusal()).contains("Permission denied");
        assertThat(hosted.account("gus").folder()).doesNotExist();

        hosted.run("Gus", hosted.key("gus"), "scores").ok();
        hosted.run("gus", publicOnly, "scores").refusal();
        Path second = hosted.key("gus-rsa");
        assertThat(hosted.run("GUS", second, "scores").refusal()).contains("The name gus belongs to another key");
        assertThat(hosted.run("../gus", second, "scores").refusal()).contains(HostFolder.NAME_RULE);

        OpenSsh gus =
                hosted.lobby("gus").type("k+\033[200~" + Files.readString(Hosted.publicHalf(second)) + "\033[201~\r");
        gus.await("in use.*gus-rsa");
        hosted.run("gus", second, "scores").ok();
        gus.type("bY").await("\\A(?!.*gus-rsa).*in use");
        hosted.run("gus", second, "scores").refusal();
    }

    @Test
    void aDroppedLineSavesAndANewOneTakesOver() throws Exception {
        OpenSsh first = hosted.lobby("hal").type("n\rHalvard\r");
        first.await("Turn 0 ");
        first.type(ESCAPE + "." + ESCAPE + ".").await("Turn 2 ");
        first.close();
        assertThat(hosted.savedTurn("hal", "Halvard")).isEqualTo(2);

        OpenSsh silent = hosted.resume("hal").type(ESCAPE + ".");
        silent.await("Turn 3 ");
        OpenSsh fresh = hosted.connect("hal");
        fresh.await("Take over Halvard");
        assertThat(hosted.run("hal", "scores").refusal()).contains("hal already has 2 sessions");
        fresh.type("c").await("Turn 3 ");
        assertThat(silent.end().refusal()).contains("from another connection. Your game is saved.");

        Matcher dump = Pattern.compile("written to\\s+(dump-\\S+)")
                .matcher(fresh.type(ESCAPE + "#").await("written to.*txt"));
        assertThat(dump.find()).isTrue();
        assertThat(hosted.run("hal", "morgue show " + dump.group(1)).ok()).contains("Halvard");
        assertThat(hosted.run("ida", "morgue show " + dump.group(1)).refusal()).contains("No dump matches");
    }

    @Test
    void optionsAreEditedInTheLobby() throws Exception {
        hosted.plant("jo", "Joan");
        OpenSsh jo = hosted.lobby("jo").type("o+hp-warning = lots\r");
        jo.await("Not kept: hp-warning must be a number");
        jo.type("key.wait = 0\r" + ESCAPE);
        Hosted.eventually(() -> new String(jo.received(), StandardCharsets.UTF_8).contains("\033[?1049l"));
        jo.await(Hosted.LOBBY);
        jo.type("c0").await("Turn 1 ");
        assertThat(hosted.account("jo").options().lines()).containsExactly("key.wait = 0");
    }

    @Test
    void theHostsToolsTakeEffectWhileItRuns() throws Exception {
        hosted.plant("kit", "Kitty");
        OpenSsh kit = hosted.resume("kit").type(".");
        kit.await("Turn 1 ");
        hosted.desk.run("accounts", "hold", "kit", "--reason", "Write to me.").ok();
        assertThat(kit.end().refusal()).contains("on hold. Write to me. Your game is saved.");
        assertThat(hosted.run("kit", "scores").refusal()).contains("on hold");

        hosted.desk.run("accounts", "release", "kit").ok();
        hosted.desk.run("accounts", "registration", "closed").ok();
        assertThat(hosted.run("lee", "scores").refusal()).contains("closed registration");
        kit = hosted.resume("kit");
        kit.await("Turn 1 ");
        hosted.desk.run("accounts", "registration", "open").ok();

        hosted.desk.run("accounts", "remove", "kit", "--yes").ok();
        assertThat(kit.end().refusal()).contains("has removed the account kit");
        assertThat(hosted.account("kit").folder().toFile().list()).containsExactly("removed");
        assertThat(hosted.run("kit", "scores").refusal()).contains("Choose another name");
    }

    @Test
    void thereIsNoShellFileTransferOrForwarding() throws Exception {
        Path key = hosted.key("max");
        assertThat(hosted.run("max", "scp -t x").refusal()).contains("runs only its own commands");
        assertThat(hosted.start("max", key, List.of("-T"), List.of()).end().refusal())
                .contains("needs a terminal");
        assertThat(hosted.start("max", key, List.of("-s"), List.of("sftp"))
                        .end()
                        .refusal())
                .contains("subsystem request failed");
        assertThat(hosted.start("max", key, List.of("-W", "127.0.0.1:" + hosted.server.port), List.of())
                        .end()
                        .refusal())
                .contains("forwarding failed");
        assertThat(hosted.start(
                                "max",
                                key,
                                List.of(
                                        "-N",
                                        "-o",
                                        "ExitOnForwardFailure=yes",
                                        "-R",
                                        "127.0.0.1:0:127.0.0.1:" + hosted.server.port),
                                List.of())
                        .end()
                        .refusal())
                .contains("forwarding failed");
    }

    @Test
    void tooMuchInputSavesAndEndsTheSession() throws Exception {
        hosted.plant("ned", "Edmund");
        OpenSsh ned = hosted.resume("ned").type(".");
        ned.await("Turn 1 ");
        assertThat(ned.type(" ".repeat(INPUT_RATE * 6)).end().refusal())
                .contains("limit is " + INPUT_RATE + " bytes a second. Your game is saved.");
        assertThat(hosted.savedTurn("ned", "Edmund")).isOne();
    }

    @Test
    void aFullAccountStartsNoGameButPlaysItsOwn() throws Exception {
        hosted.plant("oda", "Odile");
        Files.write(hosted.account("oda").home().morgue().resolveSibling("bulk"), new byte[1 << 20]);
        OpenSsh oda = hosted.lobby("oda").type("n\r\r");
        oda.await("fill the 1 MB");
        oda.type("\r" + ESCAPE + ESCAPE + "c").await("Odile.*Turn 0 ");
    }

    @Test
    void aDamagedSaveIsExplainedWithoutTheHostsFolders() throws Exception {
        hosted.plant("pam", "Pamela");
        Path save = SaveSlot.named(hosted.account("pam").home(), "Pamela").save();
        Files.writeString(save, Files.readString(save).substring(0, 2000));
        assertThat(hosted.lobby("pam").type("c").await("amiss.*cut\\s+short.*go on"))
                .contains(" " + save.getFileName())
                .doesNotContain("/");
    }

    @Test
    void removingAKeyEndsTheSessionsThatItOpened() throws Exception {
        OpenSsh lent = hosted.lobby("lena");
        hosted.account("lena").removeKey(hosted.account("lena").keys().get(0));
        lent.await("This key no longer opens lena");
    }
}
