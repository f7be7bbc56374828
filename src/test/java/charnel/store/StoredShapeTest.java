package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.bones.Life;
import charnel.ghost.GhostFactory;
import charnel.protocol.Command;
import charnel.protocol.LogEntry;
import charnel.protocol.Session;
import charnel.store.bones.BonesFile;
import charnel.store.disk.FileReads;
import charnel.store.json.Document;
import charnel.store.json.Format;
import charnel.store.json.Limit;
import charnel.store.save.Replay;
import charnel.store.save.SaveSlot;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that the game once wrote must always load. */
class StoredShapeTest {
    @TempDir
    Path root;

    /** A new optional field, enum constant or command needs no migration. Any other change does. */
    @Test
    void noStoredShapeChangesWithoutAMigration() {
        for (Fixtures.Kind kind : Fixtures.KINDS) {
            assertThat(kind.file(".shape"))
                    .as("a new format needs its fixtures: see docs/formats.md")
                    .exists();
            assertThat(fixtures(".shape"))
                    .filteredOn(file -> FileReads.name(file).matches(kind.name() + "-" + kind.format() + "\\D.*"))
                    .allSatisfy(file -> assertThat(
                                    Shapes.breaks(Samples.text(file).lines().toList(), Shapes.lines(kind.type())))
                            .as("these have changed since %s, which needs a migration: see docs/formats.md", file)
                            .isEmpty());
        }
        assertThat(BonesFile.FORMAT.current()).isEqualTo(Bones.FORMAT);
    }

    private record Old(String name, @Nullable String title, int age) {}

    private record Grown(
            String name,
            @Nullable String title,
            long age,
            List<Old> kin,
            @Nullable Old heir) {}

    private record Broken(String label, String title, boolean age) {}

    @Test
    void onlyAChangeThatAnOldFileWouldFeelIsABreak() {
        assertThat(Shapes.breaks(Shapes.lines(Old.class), Shapes.lines(Grown.class)))
                .isEmpty();
        assertThat(Shapes.breaks(Shapes.lines(Old.class), Shapes.lines(Broken.class)))
                .containsExactly(
                        "$.age no longer takes number",
                        "$.name no longer takes text",
                        "$.label is newly required",
                        "$.title is newly required");
    }

    @Test
    void migrationsRunInOrderFromAFilesOwnFormat() {
        Format third = new Format(List.of(
                tree -> tree.put("trail", "a"),
                tree -> tree.put("trail", tree.path("trail").asText() + "b")));
        assertThat(IntStream.rangeClosed(1, 3)
                        .mapToObj(format -> new Document(
                                        "old", ("{\"format\": " + format + "}").getBytes(StandardCharsets.UTF_8))
                                .read(third::upgrade))
                        .map(tree ->
                                tree.get("format").asInt() + tree.path("trail").asText()))
                .containsExactly("3ab", "3b", "3");
    }

    @Test
    void savesOfEveryFormatResumeAndPlayToTheirEnd() {
        assertThat(fixtures(".save")).isNotEmpty().allSatisfy(file -> {
            Store store = Samples.store(root.resolve(file.getFileName()));
            Samples.plant(SaveSlot.named(store.home(), "Cy").save(), Samples.bytes(file));
            Session session = store.starter().resume("Cy");
            assertThat(Games.world(session).encounters).hasSize(1);
            assertThat(Games.type(session, "heal", "goto D:6", "die")
                            .aftermath()
                            .orElseThrow()
                            .bonesPath())
                    .contains("D-6");
        });
    }

    @Test
    void bonesHistoriesAndLogsOfEveryFormatAreRead() {
        Store store = Samples.store(root);
        assertThat(fixtures(".json"))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(new GhostFactory(CATALOGUE)
                                .build(store.bones().read(file).departed())
                                .title())
                        .isEqualTo("Ada's ghost"));
        Samples.plant(
                store.home().histories().resolve("ghost-ada.jsonl"), Samples.bytes(Fixtures.HISTORY.file(".jsonl")));
        assertThat(store.bones().history("ada"))
                .extracting(HistoryEntry::kind)
                .contains(HistoryEntry.Kind.EPITAPH, HistoryEntry.Kind.MET);
        Samples.plant(store.home().log(), Samples.bytes(Fixtures.LOG.file(".xlog")));
        assertThat(store.log().all()).extracting(LogEntry::name).containsExactly("Bram", "Ada");
        assertThat(store.notices().take()).isEmpty();
    }

    @Test
    void whatReleaseOneOneStoredOfAnInheritanceIsRead() {
        Store store = Samples.store(root);
        Life life = store.bones()
                .read(Fixtures.FOLDER.resolve("bones-1-in-1.1.0.json"))
                .bones()
                .lived();
        assertThat(life.slayer().monster()).isEqualTo("ogre");
        assertThat(life.bequests()).extracting(Inherited::giver).containsExactly("Osw\u00e9");
        assertThat(ReleaseOne.open(ReleaseOne.tree(Fixtures.FOLDER.resolve("save-1-in-1.1.0.save")), CATALOGUE)
                        .save()
                        .world()
                        .hero
                        .bequests)
                .isEqualTo(life.bequests());
        Samples.plant(
                store.home().histories().resolve("ghost-oswe.jsonl"),
                Samples.bytes(Fixtures.FOLDER.resolve("history-1-in-1.1.0.jsonl")));
        assertThat(store.bones().history("oswe"))
                .extracting(HistoryEntry::thing)
                .endsWith(life.bequests().get(0).bequest());
    }

    /** They are not played, since a replay holds only for the content that it was made with. */
    @Test
    void replaysOfEveryFormatAreRead() {
        assertThat(fixtures(".replay"))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(Replay.read(FileReads.document(file, Limit.REPLAY))
                                .moves()
                                .commands())
                        .contains(new Command.Wizard("die")));
    }

    private static List<Path> fixtures(String suffix) {
        return FileReads.list(Fixtures.FOLDER).stream()
                .filter(file -> file.toString().endsWith(suffix))
                .toList();
    }
}
