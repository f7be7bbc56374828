package charnel.store.bones;

import static charnel.store.Samples.bones;
import static charnel.store.Samples.files;
import static charnel.store.Samples.plant;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.TestContent;
import charnel.bones.BonesSource;
import charnel.bones.BonesSource.Shelf;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.basic.Place;
import charnel.protocol.Archive;
import charnel.protocol.Ending;
import charnel.store.Samples;
import charnel.store.Store;
import charnel.store.json.FileProblem;
import charnel.store.json.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BonesStoreTest {
    @TempDir
    Path root;

    private Store store;
    private Path folder;

    @BeforeEach
    void fillTheStore() {
        store = Samples.store(root);
        folder = store.home().bones();
        Stream.of(
                        bones("Ada", "aaaa1111", "D:5"),
                        bones("Ada", "aaaa2222", "D:6"),
                        bones("Bram", "bbbb1111", "Gehenna:1"))
                .forEach(store.bonesWriter()::add);
    }

    @Test
    void findsByPathIdPrefixOrName() {
        assertThat(List.of(folder.resolve("Gehenna/bram-bbbb1111.json").toString(), "bbbb1111", "BB", "bram"))
                .allSatisfy(which -> assertThat(
                                store.bones().find(which, StoreArea.HAUNTING).id())
                        .isEqualTo("bbbb1111"));
        assertThatThrownBy(() -> store.bones().find("Ada", StoreArea.HAUNTING))
                .hasMessageContainingAll("matches 2", "aaaa1111", "aaaa2222");
        assertThatThrownBy(() -> store.bones().find("Bram", StoreArea.GRAVEYARD))
                .hasMessage("No bones match \"Bram\", but for some that still haunt.");
    }

    @Test
    void aPlaceIsListedWithoutItsPoolmates() {
        assertThat(store.bones().list(StoreArea.HAUNTING, List.of(Place.parse("Gehenna:1"))))
                .extracting(StoredBones::id)
                .containsExactly("bbbb1111");
        assertThat(store.bones().list(StoreArea.HAUNTING, List.of(Place.parse("Gehenna:2"))))
                .isEmpty();
    }

    @Test
    void looseRenamedAndCopiedFilesAreEachOneGhost() {
        plant(folder.resolve("from a friend.JSON"), Samples.BY_HAND.getBytes(StandardCharsets.UTF_16));
        plant(folder.resolve("D-5/copy.json"), Samples.BY_HAND);
        plant(folder.resolve("D-5/renamed.json"), BonesFile.bytes(bones("Cy", "cy-1", "D:5")));
        assertThat(store.source().ids(Shelf.HAUNTING, "D-5")).containsExactly(Samples.ID, "aaaa1111", "cy-1");
        assertThat(store.bones().list(StoreArea.HAUNTING)).hasSize(5);
        store.bonesWriter().delete(store.bones().find("Osw\u00e9", StoreArea.HAUNTING));
        assertThat(store.source().ids(Shelf.HAUNTING, "D-5")).containsExactly("aaaa1111", "cy-1");
    }

    @ParameterizedTest
    @CsvSource({"friends,D-5", "D5,D-5", "D-5/old,D-5", "friends/ann,D-5", "D-7,D-7"})
    void bonesInAnyFolderAreMetListedAndSettled(String where, String pool) {
        plant(folder.resolve(where).resolve("oswe.json"), Samples.BY_HAND);
        assertThat(store.bones().list(StoreArea.HAUNTING, List.of(Place.parse(pool.replace('-', ':')))))
                .extracting(StoredBones::id)
                .contains(Samples.ID);
        Departed met = store.source().read(Shelf.HAUNTING, pool, Samples.ID).orElseThrow();
        Samples.store(root).bonesWriter().settle(met, Ending.Fate.TO_GRAVEYARD, List.of());
        assertThat(files(store.home().graveyard())).containsExactly("D-5/oswe-0dd5a11e.json");
    }

    @Test
    void aFileThatBeliesItsNameIsStillMetAndSettled() {
        plant(folder.resolve("D-5/oswe-12345678.json"), Samples.BY_HAND);
        Departed met = store.source().read(Shelf.HAUNTING, "D-5", "12345678").orElseThrow();
        Samples.store(root).bonesWriter().settle(met, Ending.Fate.TO_GRAVEYARD, List.of());
        assertThat(files(store.home().graveyard())).containsExactly("D-5/oswe-0dd5a11e.json");
    }

    @Test
    void unusableBonesAreSkippedToldOfOnceAndLeftAlone() throws IOException {
        Path cut = plant(folder.resolve("D-5/cut-cccc1111.json"), "{\"format\": 1, \"id\"");
        Files.createDirectories(folder.resolve("folder.json"));
        for (int game = 0; game < 2; game++) {
            BonesSource source = store.source();
            assertThat(source.ids(Shelf.HAUNTING, "D-5").stream()
                            .flatMap(id -> source.read(Shelf.HAUNTING, "D-5", id).stream()))
                    .extracting(Departed::id)
                    .containsExactly("aaaa1111");
        }
        assertThat(store.notices().take()).hasSize(2).anyMatch(notice -> notice.contains(cut + ":1: id: is cut short"));
        assertThat(store.check().of(List.of()).flaws())
                .extracting(FileProblem::reason)
                .containsExactly("is cut short", "is a folder, not a file");
        assertThat(cut).hasContent("{\"format\": 1, \"id\"");
    }

    @Test
    void bonesDeletedByHandAtAnyMomentAreSimplyGone() throws IOException {
        BonesSource source = store.source();
        Departed met = source.read(Shelf.HAUNTING, "D-5", "aaaa1111").orElseThrow();
        Files.delete(folder.resolve("D-5/ada-aaaa1111.json"));
        List<String> before = files(root);
        assertThat(source.read(Shelf.HAUNTING, "D-5", "aaaa1111")).isEmpty();
        store.bonesWriter().settle(met, Ending.Fate.TO_GRAVEYARD, List.of(entry(HistoryEntry.Kind.BURIED)));
        assertThat(files(root)).isEqualTo(before);
        assertThat(store.notices().take()).isEmpty();
    }

    @Test
    void settlingTwiceIsHarmlessAndNeverRewritesTheFile() {
        StoredBones bram = store.bones().find("Bram", StoreArea.HAUNTING);
        byte[] written = Samples.bytes(bram.file());
        List<HistoryEntry> history = List.of(entry(HistoryEntry.Kind.MET), entry(HistoryEntry.Kind.BURIED));
        store.bonesWriter().settle(bram.departed(), Ending.Fate.TO_GRAVEYARD, history);
        store.bonesWriter().settle(bram.departed(), Ending.Fate.TO_GRAVEYARD, history);
        StoredBones buried = store.bones().find("Bram", StoreArea.GRAVEYARD);
        assertThat(buried.departed().history()).isEqualTo(history);
        assertThat(buried.file()).hasBinaryContent(written);
        assertThat(bram.file()).doesNotExist();
    }

    @Test
    void restoringUndoesADeletionOrAFadingButNoBurial() {
        settle("aaaa1111", HistoryEntry.Kind.FADED);
        settle("aaaa2222", HistoryEntry.Kind.BURIED);
        store.bonesWriter().delete(store.bones().find("aaaa2222", StoreArea.GRAVEYARD));
        store.bonesWriter().delete(store.bones().find("Bram", StoreArea.HAUNTING));
        assertThat(store.archive().tombs()).extracting(Archive.Tomb::id).containsExactly("aaaa1111");
        assertThat(Stream.of("aaaa1111", "aaaa2222", "Bram")
                        .map(which -> restore(which).area()))
                .containsExactly(StoreArea.HAUNTING, StoreArea.GRAVEYARD, StoreArea.HAUNTING);
        assertThatThrownBy(() -> restore("aaaa2222")).hasMessageContaining("laid to rest");
    }

    @Test
    void aFileOutsideTheStoreIsNeverDeleted() {
        Path outside = plant(root.resolve("mine.json"), Samples.BY_HAND);
        assertThatThrownBy(() -> store.bonesWriter().delete(store.bones().find(outside.toString())))
                .hasMessageContaining("not in the store");
        assertThat(outside).exists();
    }

    @Test
    void aTornHistoryKeepsItsOtherLines() {
        plant(
                store.home().histories().resolve("ghost-bbbb1111.jsonl"),
                Json.line(entry(HistoryEntry.Kind.MET)) + "\n{\"kind\": \"kil");
        store.bonesWriter().record("bbbb1111", List.of(entry(HistoryEntry.Kind.BEATEN)));
        assertThat(store.bones().history("bbbb1111"))
                .extracting(HistoryEntry::kind)
                .containsExactly(HistoryEntry.Kind.MET, HistoryEntry.Kind.BEATEN);
        assertThat(store.check().of(List.of()).flaws())
                .extracting(FileProblem::line)
                .containsExactly(2);
    }

    @Test
    void theKeeperIsTheLatestPersonToWinAndNoOtherFileIsRead() {
        assertThat(store.source().latestWinner()).isEmpty();
        Map.of(
                        "1",
                        "\"won\": true",
                        "2",
                        "\"won\": true",
                        "3",
                        "\"won\": true, \"bot\": true",
                        "4",
                        "\"won\": true, \"wizard\": true")
                .forEach((day, marks) -> store.bonesWriter()
                        .add(Samples.read(Samples.edited(
                                Samples.ID,
                                "f000000" + day,
                                "03-14",
                                "03-0" + day,
                                "\"D:5\"",
                                "\"Charnel\", " + marks))));
        plant(folder.resolve("D-5/bad-cccc1111.json"), "would give a notice");
        assertThat(store.source().latestWinner()).map(Departed::id).contains("f0000002");
        assertThat(store.notices().take()).isEmpty();
    }

    @Test
    void aStrangerLaidToRestStaysAway() {
        Path data = root.resolve("data");
        StrangerWriter.write(
                data.resolve("strangers"),
                TestContent.CATALOGUE,
                List.of(new StrangerWriter.Stranger(bones("Old", "00000000", "D:5"), List.of())));
        StrangerWriter.write(
                data.resolve("strangers"),
                TestContent.CATALOGUE,
                Stream.of("eeee1111", "eeee2222")
                        .map(id -> new StrangerWriter.Stranger(bones("Eve", id, "D:5"), List.of("dump of " + id)))
                        .toList());
        assertThat(files(data)).hasSize(5);
        Store haunted = new Store(store.home(), TestContent.CATALOGUE, data);
        Departed stranger =
                haunted.source().read(Shelf.STRANGERS, "D-5", "eeee1111").orElseThrow();
        assertThat(haunted.archive().morgue(stranger)).contains(List.of("dump of eeee1111"));
        haunted.bonesWriter().settle(stranger, Ending.Fate.TO_GRAVEYARD, List.of(entry(HistoryEntry.Kind.SLABBED)));
        assertThat(haunted.source().ids(Shelf.STRANGERS, "D-5")).containsExactly("eeee2222");
        assertThat(haunted.archive().tombs()).extracting(Archive.Tomb::name).doesNotContain("Eve");
    }

    @Test
    void aPoolThatWasListedAheadStillShowsEveryChange() throws IOException {
        for (Path still : List.of(folder, folder.resolve("D-5"))) {
            Files.setLastModifiedTime(still, FileTime.fromMillis(1_000));
        }
        store.bones().lookAhead(List.of("D-5"));
        assertThat(store.source().ids(Shelf.HAUNTING, "D-5")).containsExactly("aaaa1111");
        plant(folder.resolve("loose.json"), Samples.BY_HAND);
        assertThat(store.source().ids(Shelf.HAUNTING, "D-5")).containsExactly(Samples.ID, "aaaa1111");
        Files.delete(folder.resolve("D-5/ada-aaaa1111.json"));
        assertThat(store.source().ids(Shelf.HAUNTING, "D-5")).containsExactly(Samples.ID);
    }

    private void settle(String id, HistoryEntry.Kind kind) {
        store.bonesWriter()
                .settle(
                        store.bones().find(id, StoreArea.HAUNTING).departed(),
                        Ending.Fate.TO_GRAVEYARD,
                        List.of(entry(kind)));
    }

    private StoredBones restore(String which) {
        return store.bonesWriter()
                .restore(store.bones().find(which, StoreArea.TRASH, StoreArea.GRAVEYARD), "2026-04-01T00:00:00Z");
    }

    static HistoryEntry entry(HistoryEntry.Kind kind) {
        return HistoryEntry.of(kind, "It happened.").stamped("2026-03-15T00:00:00Z", "game");
    }
}
