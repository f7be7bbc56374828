package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.protocol.Command;
import charnel.protocol.Ending;
import charnel.protocol.GameStarter;
import charnel.protocol.LogEntry;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.disk.Home;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlteredContentTest {
    private static final Setup ADA = Setup.of("Ada", "human", "fighter", 1);

    @TempDir
    Path root;

    private Path data;

    @BeforeEach
    void copyTheContent() {
        data = root.resolve("data");
        Samples.copy(Path.of("data"), data);
    }

    @Test
    void aCopyThatDiffersOnlyInItsProseIsScoredAndItsWinnerKeeps() {
        edit("monsters.json", "\"description\": \"", "\"description\": \"Reworded. ");
        win(onData().start(ADA));
        assertThat(Samples.store(root).log().scores()).hasSize(1);
        assertThat(Samples.store(root).source().latestWinner()).isPresent();
    }

    @ParameterizedTest
    @CsvSource({"monsters.json,hp", "keeper.json,maxHp"})
    void aWinOnAlteredContentIsUnscoredAndMakesNoKeeper(String file, String field) {
        edit(file, "\"" + field + "\": \\d+", "\"" + field + "\": 1");
        Session session = onData().start(ADA);
        assertThat(session.takeNotices()).singleElement().asString().contains("not scored");
        assertThat(String.join(" ", win(session).morgue()).replaceAll("\\s+", " "))
                .contains("Altered content. Unscored.", "does not take the Keeper's post");
        assertUnscored();
    }

    @Test
    void oneSittingOnAlteredContentLeavesAGameUnscoredForGood() {
        edit("monsters.json", "\"hp\": \\d+", "\"hp\": 1");
        GameStarter plain = Samples.store(root).starter();
        plain.start(ADA).close();
        onData().resume("Ada").close();
        plain.resume("Ada").close();
        win(plain.resume("Ada"));
        assertUnscored();
    }

    private void assertUnscored() {
        assertThat(Samples.store(root).log().all())
                .singleElement()
                .returns(false, LogEntry::scored)
                .returns(false, LogEntry::leftBones);
        assertThat(Samples.store(root).source().latestWinner()).isEmpty();
    }

    private GameStarter onData() {
        return new Store(Home.at(root), ContentReader.from(data), data).starter();
    }

    private void edit(String file, String pattern, String replacement) {
        String text = Samples.text(data.resolve(file));
        assertThat(text).containsPattern(pattern);
        Samples.plant(data.resolve(file), text.replaceFirst(pattern, replacement));
    }

    private static Session.Aftermath win(Session session) {
        LastFloor.reach(session);
        session.submit(new Command.Wait());
        assertThat(session.view().ending().orElseThrow().outcome()).isEqualTo(Ending.Outcome.WON);
        return session.aftermath().orElseThrow();
    }
}
