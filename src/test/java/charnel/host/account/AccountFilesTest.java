package charnel.host.account;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.HistoryEntry;
import charnel.cli.Desk;
import charnel.protocol.LogEntry;
import charnel.store.Samples;
import charnel.store.Store;
import charnel.store.disk.Home;
import charnel.store.upgrade.RecordCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files of a server as release 1.1.0 wrote them, and the tools that change them. */
class AccountFilesTest {
    private static final Path FIXTURE = Path.of("src/test/resources/host-1.1.0");

    @TempDir
    Path home;

    private Desk desk;
    private HostFolder folder;
    private Account mira;

    @BeforeEach
    void copy() {
        Samples.copy(FIXTURE, home.resolve("host"));
        desk = new Desk(home);
        folder = HostFolder.in(Home.at(home));
        mira = folder.account("Mira").orElseThrow();
    }

    @Test
    void eachKindOfFileIsRead() {
        assertThat(desk.run("accounts", "list").ok().out().lines())
                .extracting(line -> line.replaceAll(" +", " "))
                .contains("mira held 1 0 0 0.0 2026-12-25T09:14:02Z", "zed removed 0 0 0 0.0");
        assertThat(mira.bar().orElseThrow()).endsWith("Write to me.");
        assertThat(mira.allowsWatchers()).isFalse();
        assertThat(folder.takesNewAccounts()).isFalse();
        assertThat(desk.run("accounts", "hide").ok().out()).isEqualTo("Hidden: Rudename\n");
        assertThat(new News(mira, Samples.store(home)).notices())
                .singleElement()
                .asString()
                .contains("cut short");
    }

    @Test
    void newsIsWhatOthersDidAndIsToldUntilItIsHeard() {
        Store store = Samples.store(home);
        store.log().append(game("aaaa1111", "mira"));
        store.log().append(game("bbbb2222", "bob"));
        store.bonesWriter()
                .record(
                        "aaaa1111",
                        List.of(
                                HistoryEntry.of(HistoryEntry.Kind.MET, "Heard already.")
                                        .stamped("2026-12-01T00:00:00Z", "bbbb2222"),
                                HistoryEntry.of(HistoryEntry.Kind.BEATEN, "Her own doing.")
                                        .stamped("2026-12-02T00:00:00Z", "aaaa1111"),
                                HistoryEntry.of(HistoryEntry.Kind.BURIED, "Bram buried the ghostly Oda.")
                                        .stamped("2026-12-03T00:00:00Z", "bbbb2222")));
        for (int visit = 0; visit < 2; visit++) {
            assertThat(new News(mira, store).items())
                    .containsExactly(new News.Item("2026-12-03T00:00:00Z", "Bram buried the ghostly Oda.", "bob"));
        }
        new News(mira, store).markHeard();
        assertThat(new News(mira, store).isEmpty()).isTrue();
    }

    private static LogEntry game(String id, String player) {
        return new RecordCopy<>(Desk.game(id, "Oda", "D:5", 1))
                .with("player", player)
                .make();
    }

    @Test
    void aRemovedNameIsGivenOutOnlyOnceItIsReleased() throws IOException {
        Path key = Files.writeString(
                home.resolve("key.pub"), "\ufeff" + mira.keys().get(0).line() + "\r\n");
        assertThat(desk.run("accounts", "add-key", "zed", key).err()).contains("release zed");
        desk.run("accounts", "release", "zed").ok();
        assertThat(desk.run("accounts", "add-key", "zed", key, "--json").ok().out())
                .contains("\"state\": \"active\"", mira.keys().get(0).fingerprint());
        assertThat(desk.run("accounts", "add-key", "zed", folder.hidden().path())
                        .err())
                .contains("is not one public key");
    }

    @Test
    void theToolsRefuseWhatTheyCannotDo() {
        assertThat(desk.run("accounts", "hold", "nobody").err()).contains("no account called nobody");
        assertThat(desk.run("accounts", "remove", "mira").err()).contains("--yes");
        assertThat(desk.run("accounts", "hide", "W").err()).contains("too short");
        assertThat(desk.run("serve", "--idle-seconds", "0").err()).contains("--idle-seconds must be");
        assertThat(mira.keys()).hasSize(1);
        assertThat(desk.run("accounts", "unhide", "rudename").ok().out()).contains("Nothing is hidden");
    }

    @Test
    void aDamagedHostKeyIsNeverReplaced() throws IOException {
        Files.writeString(folder.hostKey(), "half a key");
        assertThat(desk.run("serve", "--port", "0").err()).contains("host-key: is not a private key");
        assertThat(folder.hostKey()).hasContent("half a key");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "..", "a/b", "1st", "mira\n", "\u212aate", "CON", "seventeen-letters", "a\033[2J"})
    void anUnsafeNameHasNoAccount(String name) {
        assertThat(folder.account(name)).isEmpty();
    }
}
