package charnel.store.bones;

import static charnel.store.Samples.bones;
import static charnel.store.Samples.files;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.protocol.Ending;
import charnel.protocol.UserError;
import charnel.store.Samples;
import charnel.store.Store;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExchangeTest {
    @TempDir
    Path root;

    private Store mine;
    private Store friends;

    @BeforeEach
    void openTwoHomes() {
        mine = Samples.store(root.resolve("mine"));
        friends = Samples.store(root.resolve("friends"));
    }

    @Test
    void ghostsTravelWithTheirHistoriesAndDumps() {
        Bones ada = bones("Ada", "aaaa1111", "D:5");
        mine.bonesWriter().add(ada);
        mine.bonesWriter().record(ada.id(), List.of(BonesStoreTest.entry(HistoryEntry.Kind.EPITAPH)));
        mine.morgue().keepFor(ada, List.of("Ada's dump"));
        Path zip = root.resolve("swap.zip");
        mine.exporter().write(zip, mine.bones().list(StoreArea.HAUNTING));

        assertThat(friends.importer().take(List.of(zip)))
                .extracting(Importer.Offered::added)
                .containsExactly(true);
        assertThat(files(root.resolve("friends"))).isEqualTo(files(root.resolve("mine")));
        Departed arrived = friends.bones().find("Ada", StoreArea.HAUNTING).departed();
        assertThat(arrived)
                .isEqualTo(mine.bones().find("Ada", StoreArea.HAUNTING).departed());
        assertThat(friends.archive().morgue(arrived)).contains(List.of("Ada's dump"));

        friends.bonesWriter().settle(arrived, Ending.Fate.TO_GRAVEYARD, List.of());
        assertThat(friends.importer().take(List.of(zip, root.resolve("mine"))))
                .extracting(Importer.Offered::added)
                .containsExactly(false, false);
    }

    @Test
    void anImportedDumpNeverReplacesOneOfTheSameName() throws IOException {
        Bones oswe = Samples.read(Samples.BY_HAND);
        Path own = Samples.plant(friends.morgue().file(oswe.dump()), "my own");
        friends.importer()
                .take(List.of(zip(
                        "oswe.json", Samples.BY_HAND, oswe.dump(), "theirs\u001b[2J", "__MACOSX/._oswe.json", "junk")));
        assertThat(own).hasContent("my own");
        assertThat(friends.archive().morgue(Departed.fresh(oswe))).contains(List.of("theirs<1b>[2J"));
    }

    @Test
    void anExportReplacesOnlyAnExport() {
        Path zip = root.resolve("swap.zip");
        mine.bonesWriter().add(bones("Ada", "aaaa1111", "D:5"));
        mine.exporter().write(zip, mine.bones().list(StoreArea.HAUNTING));
        mine.exporter().write(zip, mine.bones().list(StoreArea.HAUNTING));
        Path thesis = Samples.plant(root.resolve("thesis.zip"), "years of work");
        assertThatThrownBy(() -> mine.exporter().write(thesis, List.of())).hasMessageContaining("already exists");
        assertThat(thesis).hasContent("years of work");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x.json", "bones/../../x.txt", "/x.json", "..\\x.json", "C:x.json"})
    void anEntryThatLeadsOutRefusesTheWhole(String name) throws IOException {
        assertRefused(zip("good.json", Samples.BY_HAND, name, Samples.BY_HAND), "leads out of the archive");
    }

    @Test
    void oneBadFileRefusesTheWhole() throws IOException {
        assertRefused(
                zip("good.json", Samples.BY_HAND, "bad.json", Samples.edited("\"xl\": 9", "\"xl\": 99")),
                "!bad.json:13: hero.xl");
        assertRefused(zip("good.json", Samples.BY_HAND, "ghost-" + Samples.ID + ".jsonl", "{}"), "kind: is missing");
        assertRefused(zip("readme.txt", "hello"), "holds no bones");
        assertRefused(
                Samples.plant(
                        root.resolve("cut.zip"), Arrays.copyOf(Samples.bytes(zip("good.json", Samples.BY_HAND)), 200)),
                "not a whole zip");
    }

    @Test
    void anArchiveThatUnpacksToGigabytesIsRefusedUnreadWhateverItClaims() throws IOException {
        String padded = Samples.BY_HAND + " ".repeat(2 * Limit.BONES.bytes());
        assertRefused(zip("big.json", padded), "larger than the limit");
        assertRefused(claiming(Integer.MAX_VALUE, zip("big.json", padded)), "unpacks to more than the limit");
        assertRefused(claiming(Samples.BY_HAND.length() + 9, zip("big.json", padded)), "is damaged");
    }

    private void assertRefused(Path archive, String reason) {
        assertThatThrownBy(() -> friends.importer().take(List.of(archive)))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(reason, "Nothing was imported");
        assertThat(files(root)).allMatch(file -> file.endsWith(".zip"));
    }

    /** Rewrites the size that the zip's directory gives for its last entry. */
    private static Path claiming(int size, Path zip) {
        byte[] bytes = Samples.bytes(zip);
        int directory = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(directory + 24, size);
        return Samples.plant(zip, bytes);
    }

    private Path zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                out.putNextEntry(new ZipEntry(namesAndTexts[i]));
                out.write(namesAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return Samples.plant(root.resolve("made.zip"), bytes.toByteArray());
    }

    @Test
    void historyFromALaterVersionTravelsWhole() {
        String later =
                "{\"kind\":\"serenaded\",\"tune\":\"a jig\"}\n{\"kind\":\"met\",\"at\":\"\",\"game\":\"g\",\"text\":\"Met.\",\"weather\":\"wet\"}\n";
        mine.bonesWriter().add(bones("Ada", "aaaa1111", "D:5"));
        Samples.plant(mine.home().histories().resolve("ghost-aaaa1111.jsonl"), later);
        swap();
        assertThat(friends.home().histories().resolve("ghost-aaaa1111.jsonl")).hasContent(later);
        assertThat(friends.bones().history("aaaa1111"))
                .extracting(HistoryEntry::text)
                .containsExactly("Met.");
        assertThat(friends.notices().take()).isEmpty();
    }

    @Test
    void anExportLeavesOutBonesThatWouldStopItsImport() {
        mine.bonesWriter().add(bones("Ada", "aaaa1111", "D:5"));
        Path spoilt = mine.bonesWriter().add(bones("Bram", "bbbb1111", "D:5"));
        List<StoredBones> listed = mine.bones().list(StoreArea.HAUNTING);
        Samples.plant(spoilt, Samples.text(spoilt).replace("\"hp\": 7", "\"hp\": -7"));
        Path zip = root.resolve("swap.zip");
        assertThat(mine.exporter().write(zip, listed))
                .extracting(StoredBones::id)
                .containsExactly("aaaa1111");
        assertThat(mine.notices().take()).singleElement().asString().contains("Left out", spoilt.toString());
        assertThat(friends.importer().take(List.of(zip))).hasSize(1);
    }

    @Test
    void anExportThatCouldNotBeImportedLeavesTheLastOne() throws IOException {
        mine.bonesWriter().add(bones("Ada", "aaaa1111", "D:5"));
        Path zip = swap();
        byte[] good = Samples.bytes(zip);
        for (int i = 0; i < 33; i++) {
            Bones padded = bones("Pad", "pad" + i, "D:5");
            mine.bonesWriter().add(padded);
            Path replay = Samples.plant(
                    Morgue.replayBeside(mine.morgue().keepFor(padded, List.of("dump"))),
                    "{\"id\":\"pad" + i + "\",\"x\":[");
            try (RandomAccessFile sparse = new RandomAccessFile(replay.toFile(), "rw")) {
                sparse.setLength(Limit.REPLAY.bytes());
            }
        }
        assertThatThrownBy(this::swap).hasMessageContainingAll("swap.zip: was not written", "unpacks to more than");
        assertThat(zip).hasBinaryContent(good);
    }

    @Test
    void anArchiveOfAnySizeIsOpenedIfItIsNoDenserThanRealOnes() throws IOException {
        Path zip = root.resolve("large.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            out.putNextEntry(new ZipEntry("oswe.json"));
            out.write(Samples.BY_HAND.getBytes(StandardCharsets.UTF_8));
            out.putNextEntry(new ZipEntry("the rest"));
            out.write(new byte[30 << 20]);
        }
        assertThat(friends.importer().take(List.of(claiming(550 << 20, zip)))).hasSize(1);
    }

    private Path swap() {
        Path zip = root.resolve("swap.zip");
        mine.exporter().write(zip, mine.bones().list(StoreArea.HAUNTING));
        friends.importer().take(List.of(zip));
        return zip;
    }
}
