package charnel.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.TestContent;
import charnel.cli.Desk;
import charnel.host.account.Account;
import charnel.host.account.HostFolder;
import charnel.host.censor.Censor;
import charnel.host.session.Reports;
import charnel.protocol.Archive;
import charnel.protocol.LogEntry;
import charnel.store.Store;
import charnel.store.bones.StoreArea;
import charnel.store.disk.Home;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemoteCommandsTest {
    @TempDir
    Path home;

    private Store store;

    @BeforeEach
    void bury() {
        Desk desk = new Desk(home);
        desk.bury("aaaa1111", "Old Oda", "D:5", 1);
        desk.bury("bbbb2222", "O'Hara", "D:5", 2);
        store = Store.hosted(Home.at(home), TestContent.CATALOGUE, null);
    }

    private Desk.Result run(String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Account ann = HostFolder.in(store.home()).account("ann").orElseThrow();
        int code =
                new RemoteCommands(store).run(new Reports.Request(line, ann, new Censor(List.of()), false, out, err));
        Desk.Result result =
                new Desk.Result(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
        assertThat(result.out() + result.err()).doesNotContain(home.toString(), "\033");
        return result;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "bones list --place D:5 --player bob | Old Oda",
                "bones show \"Old Oda\" O'Hara --json | \"file\": \"hero-bbbb2222.json\"",
                "morgue list --killer ogre | O'Hara",
                "morgue show | The dump of O'Hara",
                "morgue show aaaa | The dump of Old Oda",
                "scores --json | \"points\": 200",
                "scores --wins --json | \"wins\": 0",
                "scores --daily | No daily game",
                "legends | The career of ann",
                "legends 'Old Oda' | Old Oda",
                "bones delete --yes O'Hara | Deleted O'Hara",
                "scores --help | bones export -"
            })
    void itReports(String line, String expected) {
        assertThat(run(line).ok().out()).contains(expected);
    }

    /** The tests run in the checkout, so pom.xml is a file that a local command would read. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "morgue show pom.xml | No dump matches",
                "bones show pom.xml | No bones match",
                "legends pom.xml | No bones match",
                "bones export - pom.xml | No bones match",
                "bones show @pom.xml | No bones match \"@pom.xml\"",
                "morgue show ./pom.xml | takes no paths",
                "bones export dead.zip | bones export - >",
                "bones list --trash | cannot be used on a server",
                "scores --home . | Unknown option",
                "scores --data=data | Unknown option",
                "bones list --bones-dir . | Unknown option",
                "bones delete --yes --all | BONES",
                "bones delete O'Hara | Give --yes",
                "bones delete --yes O'Hara aaaa | only your own",
                "bones import pom.xml | only its own commands",
                "play --wizard | only its own commands",
                "accounts list | only its own commands",
                "`` | only its own commands",
                "legends a\033[2J | a<1b>[2J"
            })
    void itRefusesAllElse(String line, String reason) {
        Desk.Result result = run(line);
        assertThat(result.code()).isNotZero();
        assertThat(result.err()).contains(reason);
        assertThat(store.bones().list(StoreArea.HAUNTING)).hasSize(2);
    }

    @Test
    void theScreensLetAnAccountChangeOnlyItsOwnBones() {
        Archive archive = HostFolder.in(store.home())
                .account("ann")
                .orElseThrow()
                .partOf(store)
                .archive();
        Archive.Tomb own = archive.tombs().get(0);
        Archive.Tomb other = archive.tombs().get(1);
        assertThatThrownBy(() -> archive.delete(other)).hasMessageContaining("only your own");
        assertThatThrownBy(() -> archive.inscribe(other, "Mine now")).hasMessageContaining("only your own");
        archive.delete(own);
        assertThat(archive.tombs()).containsExactly(other);
    }

    @Test
    void aServersScoreTableIsShortAndItsRanksAreNot() throws IOException {
        Files.writeString(
                store.home().log(), Files.readString(store.home().log()).repeat(1001));
        Archive archive = HostFolder.in(store.home())
                .account("ann")
                .orElseThrow()
                .partOf(store)
                .archive();
        assertThat(archive.scoreTable()).hasSize(2000);
        assertThat(archive.scores()).hasSize(2002);
    }

    @Test
    void theLogInMemoryFollowsAdditionsAndEdits() throws IOException {
        assertThat(store.log().all()).hasSize(2);
        new Desk(home).bury("cccc3333", "Cy", "D:5", 3);
        assertThat(store.log().newest(game -> true, 2))
                .extracting(LogEntry::name)
                .containsExactly("Cy", "O'Hara");
        Path log = store.home().log();
        Files.writeString(log, Files.readString(log).replace("Old Oda", "Older Oda"));
        assertThat(store.log().all()).extracting(LogEntry::name).containsExactly("Cy", "O'Hara", "Older Oda");
    }
}
