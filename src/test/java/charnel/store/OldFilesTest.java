package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.bones.BonesSource;
import charnel.bot.BotGame;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.engine.Engine;
import charnel.engine.Invariants;
import charnel.ghost.GhostFactory;
import charnel.protocol.LogEntry;
import charnel.protocol.Setup;
import charnel.store.bones.BonesFile;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.json.Format;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import charnel.store.save.Replay;
import charnel.store.save.Save;
import charnel.store.save.SaveSlot;
import charnel.store.upgrade.EmbeddedBones;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ending, the export and the data folder of release 1.0, and the bones inside its files. */
class OldFilesTest {
    private static final Path EXPORT = ReleaseOne.FOLDER.resolve("export.zip");

    @TempDir
    Path root;

    @Test
    void anEndingIsWrittenOutWithItsReplayAsItWas() {
        Store store = finish(Games.CATALOGUE);

        assertThat(store.log().all()).extracting(LogEntry::name).containsExactly("Fitch");
        assertThat(store.bones().list(StoreArea.HAUNTING))
                .extracting(StoredBones::id)
                .containsExactly("ef659595e07e");
        Path replay = Morgue.replayBeside(
                store.home().morgue().resolve(store.log().all().get(0).dump()));
        assertThat(ReleaseOne.tree(replay)
                        .equals(ReleaseOne.tree(ReleaseOne.ENDING).get("replay")))
                .isTrue();
        assertThat(SaveSlot.ended(store.home())).isEmpty();
    }

    @Test
    void anEndingLeavesItsBonesUnderTheirNewNames() {
        Store store = finish(LaterContent.RENAMED.catalogue(root));

        assertThat(store.bones().list(StoreArea.HAUNTING))
                .singleElement()
                .satisfies(stored -> assertThat(Samples.text(stored.file())).contains("\"place\": \"Delve:"));
        assertThat(store.log().find(List.of(new Place("Delve", 5)), null, null))
                .extracting(LogEntry::place)
                .containsExactly("D:5");
    }

    @Test
    void anExportIsImportedWhole() {
        Store store = Samples.store(root);

        assertThat(store.importer().take(List.of(EXPORT))).hasSize(9).allSatisfy(offered -> {
            StoredBones stored = store.bones().read(offered.file());
            assertThat(new GhostFactory(Games.CATALOGUE)
                            .build(stored.departed())
                            .maxHp())
                    .isPositive();
            assertThat(store.morgue().fileOf(stored.bones())).isPresent();
        });
        assertThat(store.bones().history("9590e74aee5d")).hasSize(1);
        assertThat(store.notices().take()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "RENAMED, Den-3, 6699b8cf8fcb, Den:3",
        "RENAMED, Furnace, 64c3f5027f43, Furnace:",
        "FLOOR_AND_KEY_REMOVED, Lair-2, 6699b8cf8fcb, Lair:2"
    })
    void bonesInTheFolderOfAFormerPoolHauntThePresentOne(LaterContent content, String pool, String id, String place) {
        Home home = Home.at(root.resolve("home"));
        new Store(home, LaterContent.UNCHANGED.catalogue(root)).importer().take(List.of(EXPORT));
        BonesSource source = new Store(home, content.catalogue(root)).source();

        assertThat(source.ids(BonesSource.Shelf.HAUNTING, pool)).contains(id);
        assertThat(source.read(BonesSource.Shelf.HAUNTING, pool, id)
                        .orElseThrow()
                        .bones()
                        .place())
                .startsWith(place);
    }

    @Test
    void aDataFolderLoadsAndPlays() {
        Store store = new Store(Home.at(root), LaterContent.UNCHANGED.catalogue(root), ReleaseOne.DATA);
        Engine engine = Engine.start(store.catalogue(), Setup.of("Ada", "minotaur", "fighter", 3), store.source());
        BotGame game = new BotGame(engine);
        for (int command = 0; command < 2000 && !game.isOver(); command++) {
            game.step();
            Invariants.check(engine);
        }

        assertThat(game.isStalled()).isFalse();
        assertThat(engine.view().chronicle().kills()).isNotEmpty();
        assertThat(store.notices().take()).isEmpty();
    }

    @Test
    void oneMigrationOfBonesReachesThemInSavesEndingsAndReplays() {
        List<Consumer<ObjectNode>> migrations = new ArrayList<>(BonesFile.FORMAT.migrations());
        migrations.add(bones -> bones.set("slayer", bones.remove("killer")));
        Format trial = new Format(migrations);
        ObjectNode haunted = ReleaseOne.tree(ReleaseOne.save("haunted"));
        haunted.withObject("/world/visitations/Charnel")
                .set("leastKeeper", ReleaseOne.tree(ReleaseOne.DATA.resolve("keeper.json")));

        assertThat(List.of(
                        EmbeddedBones.upgrade(haunted, Save.FORMAT, trial),
                        EmbeddedBones.upgrade(ReleaseOne.tree(ReleaseOne.ENDING), PendingEnding.FORMAT, trial),
                        EmbeddedBones.upgrade(ReleaseOne.tree(Fixtures.REPLAY.file(".replay")), Replay.FORMAT, trial)))
                .allSatisfy(file -> assertThat(file.findParents("diedAt"))
                        .isNotEmpty()
                        .allMatch(bones -> bones.has("slayer")
                                && !bones.has("killer")
                                && bones.get("format").asInt() == trial.current()));
    }

    @Test
    void everyReaderGoesByTheFormatOfTheBonesInside() {
        Map<Path, Consumer<Path>> readers = Map.of(
                ReleaseOne.save("haunted"),
                file -> Save.open(FileReads.document(file, Limit.SAVE), Games.CATALOGUE),
                ReleaseOne.ENDING,
                file -> PendingEnding.read(FileReads.document(file, Limit.SAVE), Games.CATALOGUE),
                Fixtures.REPLAY.file(".replay"),
                file -> Replay.read(FileReads.document(file, Limit.REPLAY)));
        readers.forEach((fixture, reader) -> {
            ObjectNode tree = ReleaseOne.tree(fixture);
            tree.findParent("diedAt").put("format", 99);
            Path file = Samples.plant(root.resolve("newer"), Json.compact(tree));
            assertThatThrownBy(() -> reader.accept(file))
                    .hasMessageContainingAll("bones.format", "from a newer Charnel");
        });
    }

    private Store finish(Catalogue catalogue) {
        Store store = new Store(Home.at(root.resolve("home")), catalogue);
        Samples.plant(store.home().saves().resolve(ReleaseOne.ENDING.getFileName()), Samples.bytes(ReleaseOne.ENDING));
        assertThat(store.starter().saves()).isEmpty();
        return store;
    }
}
