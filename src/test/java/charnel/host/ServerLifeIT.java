package charnel.host;

import static charnel.host.OpenSsh.ESCAPE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.host.account.Account;
import charnel.store.bones.StoreArea;
import charnel.ui.Tmux;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What needs a server to itself: stopping it, and filling it. */
class ServerLifeIT {
    @TempDir
    Path home;

    @Test
    void sigtermSavesEveryGameAndKillLosesOnlyWhatFollowedAnAutosave() throws Exception {
        String fingerprint;
        try (Hosted hosted = new Hosted(home)) {
            fingerprint = hosted.server.fingerprint;
            hosted.plant("ann", "Annis");
            hosted.plant("bob", "Bram");
            List<OpenSsh> players =
                    List.of(hosted.resume("ann").type("."), hosted.resume("bob").type("."));
            players.forEach(player -> player.await("Turn 1 "));
            hosted.server.process.destroy();
            for (OpenSsh player : players) {
                assertThat(player.end().out()).endsWith("\033[?1049lThe server is stopping. Your game is saved.\r\n");
            }
            assertThat(hosted.server.process.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(List.of(hosted.savedTurn("ann", "Annis"), hosted.savedTurn("bob", "Bram")))
                    .containsOnly(1);
        }
        try (Hosted hosted = new Hosted(home)) {
            assertThat(hosted.server.fingerprint).isEqualTo(fingerprint);
            assertThat(hosted.desk.run("serve", "--port", "0").err()).contains("already running");
            OpenSsh ann = hosted.resume("ann").type(ESCAPE + "&goto D:2\r");
            Hosted.eventually(
                    () -> hosted.starter("ann").saves().get(0).summary().endsWith("D:2"));
            ann.type(ESCAPE + "." + ESCAPE + ".").await("Turn 3 ");
            hosted.resume("bob")
                    .type(ESCAPE + "&goto D:3\r" + ESCAPE + "&die\r")
                    .await("N new game");
            hosted.server.close();
        }
        try (Hosted hosted = new Hosted(home, "--max-connections", "2", "--new-accounts", "1")) {
            hosted.resume("ann").await("Dungeon:2.*Turn 1 ");
            assertThat(hosted.lobby("bob").await("Bram \\(bob\\)")).doesNotContain("Continue");
            assertThat(hosted.store.bones().list(StoreArea.HAUNTING)).hasSize(1);

            assertThat(hosted.run("cy", "scores").refusal())
                    .contains("This server is full: its limit is 2 connections");
            hosted.dropClients();
            hosted.savedTurn("ann", "Annis");
            hosted.run("cy", "scores").ok();
            assertThat(hosted.run("dot", "scores").refusal()).contains("limit of new accounts");
            hosted.run("cy", "scores").ok();
        }
    }

    @Test
    void idlersAndCrowdsFromOneAddressAreTurnedAway() throws Exception {
        try (Hosted hosted =
                new Hosted(home, "--max-per-address", "3", "--login-seconds", "4", "--idle-seconds", "4")) {
            hosted.plant("ann", "Annis");
            OpenSsh idler = hosted.resume("ann").type(".");
            Path key = hosted.key("bob");
            try (Socket mute = new Socket(InetAddress.getLoopbackAddress(), hosted.server.port)) {
                OpenSsh sessionless = hosted.start("bob", key, List.of("-N"), List.of());
                Hosted.eventually(() -> hosted.account("bob").state() == Account.State.ACTIVE);
                idler.type(" ");
                assertThat(hosted.run("bob", "scores").refusal()).contains("Your address has 3 connections open");

                mute.setSoTimeout(60_000);
                assertThat(new String(mute.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1))
                        .contains("You did not log in within 4 seconds");
                assertThat(sessionless.end().refusal()).contains("No session was open for 4 seconds");
            }
            assertThat(idler.end().refusal()).contains("You were idle for 4 seconds", "Your game is saved.");
            assertThat(hosted.savedTurn("ann", "Annis")).isOne();
        }
    }

    @Test
    void localPlayLoadsNoneOfTheServer() throws IOException {
        try (Tmux terminal = new Tmux(home)) {
            terminal.enter("JAVA_TOOL_OPTIONS=-Xlog:class+load:file=classes '" + String.join("' '", Hosted.CHARNEL)
                    + "' play --home . --name Ash --species human --background fighter");
            terminal.await("Turn 0 ");
            terminal.press("C-s");
            terminal.await("Ash is saved.*ready:");
        }
        assertThat(Files.readString(home.resolve("classes")))
                .contains("charnel.ui.App ")
                .doesNotContain("charnel.host.", "org.apache.sshd", "org.slf4j", "net.i2p");
    }
}
