package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.store.bones.BonesFile;
import charnel.store.bones.BonesStore;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongListTest {
    @Test
    void aLongListSkimsItsFilesAndStillReportsThemAsShowDoes(@TempDir Path home) {
        Desk desk = new Desk(home);
        Bones model = desk.store()
                .bones()
                .read(desk.write("model.json", Desk.bones("aaaa1111", "幽霊", "D:5", 1)))
                .bones();
        String written = new String(BonesFile.bytes(model), StandardCharsets.UTF_8);
        int many = BonesStore.LONG_LISTING + 1;
        for (int i = 0; i < many; i++) {
            desk.write("saves/bones/D-5/" + i + ".json", written.replace("aaaa1111", "copy" + i));
        }
        desk.write("saves/bones/D-5/by-hand.json", Desk.bones("byhand", "Oda", "D:5", 1));
        desk.write("saves/bones/D-5/cut.json", written.substring(0, written.lastIndexOf(']')));
        desk.write("saves/bones/D-5/wrong.json", written.replace("\"xl\": 12", "\"xl\": 99"));

        Desk.Result list = desk.run("bones", "list", "--json").ok();
        assertThat(list.each("name")).hasSize(many + 1).containsOnly("幽霊", "Oda");
        assertThat(list.json().findValues("ghost"))
                .containsOnly(
                        desk.run("bones", "show", "copy0", "--json").json().at("/0/ghost"));
        assertThat(list.err()).hasLineCount(2).contains("cut.json").containsPattern("wrong.json:\\d+: hero.xl");
    }
}
