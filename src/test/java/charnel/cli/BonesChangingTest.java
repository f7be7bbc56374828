package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.HistoryEntry;
import charnel.protocol.Ending;
import charnel.store.Store;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class BonesChangingTest extends ThreeDeaths {
    @Test
    void deletesOnlyAfterAYes() {
        assertThat(desk.answering("n\n", "bones", "delete", "幽霊").ok().err()).contains("幽霊 (bbbb3333, D:5)", "[y/N]");
        assertThat(desk.run("bones", "delete", "幽霊").failure(1)).contains("--yes");
        assertThat(haunting()).hasSize(3);
        desk.answering("y\n", "bones", "delete", "幽霊").ok();
        assertThat(haunting()).containsExactly("aaaa2222", "aaaa1111");
    }

    @Test
    void deletesNoneIfAnyArgumentIsWrong() {
        Path outside = desk.write("mine.json", Desk.bones("eeee5555", "Eve", "D:4", 1));
        desk.run("bones", "delete", "--yes", "aaaa1111", "Nobody").failure(1);
        assertThat(desk.run("bones", "delete", "--yes", "aaaa1111", outside).failure(1))
                .contains("not among the store's bones");
        desk.run("bones", "delete", "--yes").failure(2);
        desk.run("bones", "delete", "--yes", "--all", "aaaa1111").failure(2);
        assertThat(haunting()).hasSize(3);
        assertThat(outside).exists();
    }

    @Test
    void deletesABadFileByItsPath() {
        Path bad = damagedBones();
        desk.run("bones", "delete", "--yes", bad).ok();
        assertThat(bad).doesNotExist();
    }

    @Test
    void deletingAllSaysThatStrangersStillHauntAndCanBeUndone() {
        assertThat(desk.run("bones", "delete", "--all", "--yes").ok().out())
                .contains("3 bones files", "Strangers", "--no-strangers");
        assertThat(haunting()).isEmpty();
        assertThat(desk.run("bones", "list", "--trash", "--json").each("id")).hasSize(3);
        assertThat(desk.run("bones", "restore", "Oda").failure(1)).contains("aaaa1111", "aaaa2222");
        assertThat(desk.run("bones", "restore", "Nobody").failure(1)).contains("Nobody");
        assertThat(desk.run("bones", "restore", "aaaa1").ok().out()).isEqualTo("Oda (aaaa1111, D:5) haunts again.\n");
        assertThat(firstOda).hasContent(Desk.bones("aaaa1111", "Oda", "D:5", 1));
        desk.run("bones", "restore", "--all").ok();
        assertThat(haunting()).hasSize(3);
    }

    @Test
    void restoresAGhostThatFaded() {
        Store store = desk.store();
        store.bonesWriter()
                .settle(
                        store.bones().read(firstOda).departed(),
                        Ending.Fate.TO_GRAVEYARD,
                        List.of(HistoryEntry.of(HistoryEntry.Kind.FADED, "The ghostly Oda faded.")
                                .stamped("2026-04-01T00:00:00Z", "game")));
        assertThat(desk.run("bones", "list", "--graveyard").out()).contains("aaaa1111", "(faded)");
        desk.run("bones", "restore", "Oda").ok();
        assertThat(haunting()).contains("aaaa1111");
    }

    @Test
    void swapsGhostsAndTheirDumpsWithAFriend() {
        Desk friend = new Desk(folder.resolve("friend"));
        Path zip = folder.resolve("ghosts.zip");
        assertThat(friend.run("bones", "export", zip).failure(1)).contains("nothing to export");
        desk.run("bones", "export", zip, "幽霊").ok();
        assertThat(friend.run("bones", "import", zip).ok().out()).isEqualTo("Imported 幽霊 (bbbb3333, D:5).\n");
        assertThat(friend.run("morgue", "show", "幽霊").ok().out()).isEqualTo("The dump of 幽霊 on D:5\n");
        assertThat(desk.run("bones", "export", zip).ok().out()).contains("3 ghosts");
        assertThat(friend.run("bones", "import", zip, "--json").ok().each("added"))
                .containsExactlyInAnyOrder("true", "true", "false");
    }

    @Test
    void importsNothingIfAnyFileIsBad() {
        Desk friend = new Desk(folder.resolve("friend"));
        assertThat(friend.run("bones", "import", firstOda, desk.write("broken.zip", "no zip"))
                        .failure(1))
                .contains("broken.zip");
        assertThat(friend.run("bones", "import", firstOda, folder.resolve("absent.zip"))
                        .failure(1))
                .contains("absent.zip");
        assertThat(friend.run("bones", "list", "--json").each("id")).isEmpty();
    }

    @Test
    void twoHomesShareOneStore() {
        Path shared = folder.resolve("everyone");
        desk.run("--bones-dir", shared, "bones", "import", firstOda).ok();
        assertThat(desk.run("bones", "list", "--json", "--home", folder.resolve("other"), "--bones-dir", shared)
                        .each("id"))
                .containsExactly("aaaa1111");
    }
}
