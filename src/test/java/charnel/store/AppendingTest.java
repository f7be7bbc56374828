package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.bones.HistoryEntry;
import charnel.content.dead.RuleSet;
import charnel.protocol.LogEntry;
import charnel.protocol.Session;
import charnel.store.disk.Home;
import charnel.store.json.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The log and the histories, as people and their tools leave them. */
class AppendingTest {
    private static final HistoryEntry EPITAPH = HistoryEntry.of(HistoryEntry.Kind.EPITAPH, "Here lies \u5e7d");
    private static final HistoryEntry MET = HistoryEntry.of(HistoryEntry.Kind.MET, "Zo\u00e9 passed by.");

    @TempDir
    Path root;

    private Store store;
    private Path history;

    @BeforeEach
    void openTheHome() throws IOException {
        store = Samples.store(root);
        history = Files.createDirectories(store.home().histories()).resolve("ghost-" + Samples.ID + ".jsonl");
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE,true", "UTF-16LE,false", "UTF-16BE,true", "UTF-16BE,false", "UTF-8,false"})
    void anEntryIsAddedInTheEncodingThatAnEditorSaved(Charset charset, boolean endsItsLine) {
        die("\u5e7d");
        store.bonesWriter().record(Samples.ID, List.of(EPITAPH));
        for (Path file : List.of(store.home().log(), history)) {
            Samples.plant(
                    file, ("\ufeff" + Samples.text(file).strip() + (endsItsLine ? "\r\n" : "")).getBytes(charset));
        }
        die("Zo\u00e9");
        store.bonesWriter().record(Samples.ID, List.of(MET));
        assertThat(store.log().all()).extracting(LogEntry::name).containsExactly("Zo\u00e9", "\u5e7d");
        assertThat(store.bones().history(Samples.ID)).containsExactly(EPITAPH, MET);
        assertThat(store.notices().take()).isEmpty();
    }

    @Test
    void aFileThatEndsInHalfACharacterTakesWholeLines() {
        byte[] whole = ("\ufeff" + Json.line(EPITAPH) + "\n{").getBytes(StandardCharsets.UTF_16LE);
        Samples.plant(history, Arrays.copyOf(whole, whole.length - 1));
        store.bonesWriter().record(Samples.ID, List.of(MET));
        assertThat(store.bones().history(Samples.ID)).containsExactly(EPITAPH, MET);
    }

    @Test
    void noAmountOfDamageHidesTheLinesAfterIt() {
        Samples.plant(history, (Json.pretty(MET) + "\n").repeat(30) + Json.line(EPITAPH));
        Samples.plant(store.home().log(), "torn\n".repeat(20_000));
        die("Ada");
        assertThat(store.bones().history(Samples.ID)).containsExactly(EPITAPH);
        assertThat(store.log().all()).hasSize(1);
        assertThat(store.notices().take()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void linksInOnesOwnHomeAreWrittenThrough(boolean targetExists) throws IOException {
        for (Path link : List.of(store.home().log(), history)) {
            Path target = root.resolve(link.getFileName());
            Files.createSymbolicLink(link, targetExists ? Files.createFile(target) : target);
        }
        assertThat(die("Ada").takeNotices()).isEmpty();
        store.bonesWriter().record(Samples.ID, List.of(MET));
        assertThat(store.home().log()).isSymbolicLink();
        assertThat(root.resolve("xlogfile")).content().contains("name=Ada");
        assertThat(root.resolve(history.getFileName())).content().contains("passed by");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlogfile", "history", "no/such/folder"})
    void aLogThatLeadsNowhereIsToldOfBeforePlay(String target) throws IOException {
        Files.createSymbolicLink(store.home().log(), Path.of(target));
        assertThatThrownBy(() -> store.starter().start(Games.wizard("Ada", 1)))
                .hasMessageContainingAll("xlogfile: cannot be written", "none is started");
    }

    @Test
    void aLinkInASharedStoreIsToldOfBeforePlayAndHoldsUpNoEnding() throws IOException {
        store.bonesWriter().add(Samples.read(Samples.BY_A_WIZARD));
        Path diary = Samples.plant(root.resolve("diary"), "");
        Files.createSymbolicLink(history, diary);
        Home guest = Home.at(root.resolve("guest")).sharing(store.home().bones());
        Session session = Games.hall(guest).start(Games.wizard("Ada", 1, RuleSet.DEFAULT, 100));
        assertThat(session.takeNotices()).singleElement().asString().contains(history + ": is a symbolic link");

        Games.seeTheDead(Games.type(session, "goto D:5"));
        Games.type(session, "die");
        assertThat(diary).isEmptyFile();
        assertThat(Samples.files(guest.saves())).containsExactly("xlogfile");
    }

    private Session die(String name) {
        return Games.type(Games.hall(store.home()).start(Games.wizard(name, 1)), "die");
    }
}
