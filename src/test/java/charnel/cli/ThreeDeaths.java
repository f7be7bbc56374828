package charnel.cli;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A home in which Oda has died twice, and someone with a wide name once. */
abstract class ThreeDeaths {
    @TempDir
    Path folder;

    Desk desk;
    Path firstOda;

    @BeforeEach
    void bury() {
        desk = new Desk(folder.resolve("home"));
        firstOda = desk.bury("aaaa1111", "Oda", "D:5", 1);
        desk.bury("aaaa2222", "Oda", "D:9", 2);
        desk.bury("bbbb3333", "幽霊", "D:5", 3);
    }

    Path damagedBones() {
        return desk.write(
                "saves/bones/D-5/bad-cccc4444.json",
                Desk.bones("cccc4444", "Bad", "D:5", 4).replace("\"xl\": 12", "\"xl\": 99"));
    }

    List<String> haunting() {
        return desk.run("bones", "list", "--json").ok().each("id");
    }
}
