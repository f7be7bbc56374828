package charnel.store;

import static charnel.store.Samples.files;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.protocol.GameStarter;
import charnel.protocol.LogEntry;
import charnel.protocol.Session;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.store.disk.Home;
import charnel.store.json.Limit;
import charnel.store.save.SaveSlot;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real processes on one store. Run as root, they belong to other accounts, as players' do; otherwise to this one. */
@Timeout(240)
class ProcessTest {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static final int ANN = 60_001;
    private static final int BOB = 60_002;
    private static final int PLAYERS = 60_100;

    @TempDir
    static Path stage;

    private static List<String> java;

    @TempDir
    Path root;

    private final List<Process> started = new ArrayList<>();

    @BeforeAll
    static void pack() throws IOException, URISyntaxException, InterruptedException {
        java = PackedClasses.command(stage);
    }

    @BeforeEach
    void openTheFolder() throws IOException {
        permit(root, "rwxrwxrwx");
    }

    @AfterEach
    void endWhatIsLeft() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void sixteenGamesDieAndSettleAtOnceAndNoDeathIsLostOrDoubled() throws IOException {
        Store store = Samples.store(root);
        store.bonesWriter().add(Samples.read(Samples.BY_A_WIZARD));
        List<Process> racers = new ArrayList<>();
        // The names differ, but are all alike in a file name.
        for (int i = 1; i <= 16; i++) {
            racers.add(launch(
                    List.of(),
                    root,
                    "",
                    "start Ada" + "!".repeat(i) + " ",
                    "goto D:5",
                    "see",
                    "pause",
                    "goto D:6",
                    "die"));
        }
        for (Process racer : racers) {
            assertThat(racer.inputReader().readLine()).isEqualTo("paused");
        }
        for (Process racer : racers) {
            racer.getOutputStream().close();
        }
        assertThat(racers).allSatisfy(racer -> assertThat(said(racer)).isEmpty());

        List<LogEntry> log = store.log().all();
        assertThat(log)
                .hasSize(16)
                .allSatisfy(game -> assertThat(store.morgue().read(game.dump()).orElseThrow())
                        .anyMatch(line -> line.contains(game.name())));
        assertThat(store.bones().list(StoreArea.HAUNTING))
                .extracting(StoredBones::id)
                .containsExactlyInAnyOrderElementsOf(
                        log.stream().map(LogEntry::id).toList());
        assertThat(store.bones()
                        .find(Samples.ID, StoreArea.GRAVEYARD)
                        .departed()
                        .history())
                .hasSize(2 * 16)
                .doesNotHaveDuplicates();
        assertThat(files(root)).hasSize(3 * 16 + 3);
    }

    @Test
    void aSecondOpenerIsToldWhoHasTheGameUntilThatProcessIsKilled() throws IOException, InterruptedException {
        Process holder = launch(List.of(), root, "", "start Zo", "goto Temple", "pause");
        assertThat(holder.inputReader().readLine()).isEqualTo("paused");
        GameStarter starter = Samples.store(root).starter();
        while (starter.saves().isEmpty()) {
            Thread.sleep(10);
        }
        assertThatThrownBy(() -> starter.resume("Zo\u00e9"))
                .hasMessageContainingAll("already open", "process " + holder.pid());
        holder.destroyForcibly().waitFor();
        try (Session session = starter.resume("Zo\u00e9")) {
            assertThat(session.view().floor().place()).hasToString("Temple");
        }
    }

    @Test
    void aWriteThatTheSystemCutsShortLeavesTheLastSave() throws IOException {
        Games.type(Samples.store(root).starter().start(Games.wizard("Zo\u00e9", 1)), "goto D:4")
                .close();
        List<String> before = files(root);
        byte[] save = Samples.bytes(root.resolve(before.get(0)));
        assertThat(said(launch(
                        List.of("sh", "-c", "ulimit -f 2 && exec \"$@\"", "sh"),
                        root,
                        "",
                        "resume Zo",
                        "die",
                        "close")))
                .contains("the last save still stands", "file too large");
        assertThat(files(root)).filteredOn(file -> !file.endsWith(".lock")).isEqualTo(before);
        assertThat(root.resolve(before.get(0))).hasBinaryContent(save);
    }

    @ParameterizedTest
    @ValueSource(strings = {"saves", "morgue"})
    void aReadOnlyFolderIsToldOfBeforePlayStarts(String folder) throws IOException {
        permit(Files.createDirectory(root.resolve(folder)), "r-xr-xr-x");
        assertThat(said(launch(as(ANN), root, "", "start Zo")))
                .contains(folder + ": cannot be written", "none is started");
    }

    @Test
    void twoAccountsHauntSettleAndDeleteInOneStore() throws IOException {
        Path shared = permit(Files.createDirectory(root.resolve("shared")), "rwxrwx---");
        if (ROOT) {
            Files.setAttribute(shared, "unix:gid", PLAYERS);
        }
        assertThat(said(launch(
                        as(ANN),
                        root.resolve("ann"),
                        shared.toString(),
                        "start An",
                        "goto D:5",
                        "die",
                        "start Al",
                        "goto D:5",
                        "see",
                        "die")))
                .isEmpty();
        assertThat(said(launch(
                        as(BOB),
                        root.resolve("bob"),
                        shared.toString(),
                        "start Bo",
                        "goto D:5",
                        "see",
                        "goto D:6",
                        "die",
                        "delete Al")))
                .isEmpty();

        Store bobs = new Store(Home.at(root.resolve("bob")).sharing(shared), Games.CATALOGUE);
        Departed anns = bobs.bones().find("An\u00e9", StoreArea.GRAVEYARD).departed();
        assertThat(anns.history().stream().map(HistoryEntry::game).distinct()).hasSize(2);
        assertThat(bobs.archive().morgue(anns)).isPresent();
        assertThat(bobs.bones().files(StoreArea.TRASH)).hasSize(1);
        assertThat(files(shared))
                .allSatisfy(file -> assertThat(
                                PosixFilePermissions.toString(Files.getPosixFilePermissions(shared.resolve(file))))
                        .isEqualTo("rw-rw----"));
    }

    @Test
    void theWorstSavesWithinTheSizeLimitAreRefusedInASmallHeap() throws IOException {
        String wide = "\"" + "#".repeat(9_000) + "\",";
        Map<String, String> saves = Map.of(
                "A",
                "[" + "{},".repeat(Limit.SAVE.bytes() / 4) + "]",
                "B",
                Samples.text(Fixtures.SAVE.file(".save"))
                        .replaceFirst("\"ground\":\\[[^]]*", "\"ground\":[" + wide.repeat(1_500)));
        saves.forEach((name, text) ->
                Samples.plant(SaveSlot.named(Home.at(root), name + "\u00e9").save(), text));
        assertThat(said(launch(List.of(), root, "", "resume A", "resume B")).lines())
                .hasSize(2)
                .allMatch(line -> line.contains("than the limit of"));
    }

    /** With a umask that shares nothing. */
    private static List<String> as(int account) {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "umask 077 && exec \"$@\"", "sh"));
        if (ROOT) {
            command.addAll(List.of("setpriv", "--reuid=" + account, "--regid=" + account, "--groups=" + PLAYERS));
        }
        return command;
    }

    private Process launch(List<String> wrapper, Path home, String shared, String... script) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(java);
        command.addAll(List.of(home.toString(), shared));
        command.addAll(List.of(script));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(stage.toFile()).redirectErrorStream(true);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        started.add(process);
        return process;
    }

    private static String said(Process process) throws IOException {
        process.getOutputStream().close();
        return process.inputReader().lines().collect(Collectors.joining("\n"));
    }

    private static Path permit(Path file, String permissions) throws IOException {
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    }
}
