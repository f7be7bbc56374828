package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.protocol.UserError;
import charnel.store.json.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContentReaderTest {
    @TempDir
    Path data;

    @BeforeEach
    void copyTheContent() {
        Samples.files(Path.of("data")).stream()
                .filter(file -> !file.startsWith("strangers"))
                .forEach(file -> Samples.plant(data.resolve(file), Samples.bytes(Path.of("data", file))));
    }

    @Test
    void aFolderSavedOnWindowsReadsAsTheBundledContentDoes() {
        Path monsters = data.resolve("monsters.json");
        Samples.plant(
                monsters,
                ("// mine\n" + Samples.text(monsters)).replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16));
        assertThat(Json.line(ContentReader.from(data))).isEqualTo(Json.line(TestContent.CATALOGUE));
    }

    @Test
    void everyBadEntryIsNamedByFileLineAndField() {
        Samples.plant(data.resolve("clouds.json"), """
                [{"id": "a", "name": "a", "description": "a", "colour": "red",
                  "opaqe": true},
                 {"id": "b", "name": "b", "colour": "red"},
                 {"id": "c", "name": "c", "description": "c", "colour": "red", "effects": [
                   {"type": "heal", "dice": "lots"}]},
                 {"id": "d", "name": "d", "description": "d", "colour": "red", "effects": [{"type": "smoulder"}]}]""");
        Samples.plant(data.resolve("traps.json"), "{}");
        assertThat(problems())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("clouds.json:2: [0].opaqe: is no known field")
                                .contains("opaque"),
                        line -> assertThat(line).isEqualTo("clouds.json:3: [1].description: is missing"),
                        line -> assertThat(line).startsWith("clouds.json:5: [2].effects[0].dice: must be dice"),
                        line -> assertThat(line)
                                .startsWith("clouds.json:6: [3].effects[0].type: \"smoulder\" is no known effect"),
                        line -> assertThat(line).isEqualTo("traps.json:1: must be a list"));
    }

    @Test
    void aBrokenReferenceIsGivenItsLine() {
        Path file = data.resolve("clouds.json");
        Samples.plant(file, """
                [{"id": "mine", "name": "a", "description": "a", "colour": "red", "effects": [
                  {"type": "afflict", "turns": "3",
                   "status": "hiccups"}]},""" + Samples.text(file).strip().substring(1));
        assertThat(problems())
                .singleElement()
                .asString()
                .startsWith("clouds.json:3: [0].effects[0].status: ")
                .contains("hiccups");
    }

    @Test
    void aMissingFileIsNamed() throws IOException {
        Files.delete(data.resolve("gods.json"));
        assertThat(problems()).containsExactly("gods.json: cannot be read: there is no such file");
    }

    @Test
    void theKeeperIsCheckedToo() {
        Samples.plant(data.resolve("keeper.json"), Samples.edited("\"xl\": 9", "\"xl\": 28"));
        assertThat(problems()).containsExactly("keeper.json:13: hero.xl: must be from 1 to 27, not 28");
    }

    private List<String> problems() {
        try {
            ContentReader.from(data);
            return List.of();
        } catch (UserError error) {
            return error.getMessage().replace(data + "/", "").lines().toList();
        }
    }
}
