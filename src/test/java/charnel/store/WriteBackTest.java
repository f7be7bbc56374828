package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.store.bones.BonesFile;
import charnel.store.disk.FileReads;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.Encoder;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import charnel.store.save.Replay;
import charnel.store.save.Save;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each release stored is read and written back with every value as it was. */
class WriteBackTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "release-1.0/saves/early.save",
                "release-1.0/saves/middle.save",
                "release-1.0/saves/haunted.save",
                "release-1.0/saves/before-hell.save",
                "release-1.0/saves/late.save",
                "release-1.0/saves/fitch-fa49fad70ad8.ef659595e07e.ending",
                "release-1.0/replays/cass.replay",
                "release-1.0/replays/fenn.replay",
                "store/formats/save-1.save",
                "store/formats/save-1-in-1.1.0.save",
                "store/formats/bones-1-in-1.1.0.json",
                "store/formats/replay-1.replay",
                "store/formats/bones-1.json"
            })
    void nothingIsLostOrChanged(String name) {
        JsonNode old = FileReads.document(Path.of("src/test/resources", name), Limit.SAVE)
                .tree();
        Object value = switch (name.substring(name.lastIndexOf('.'))) {
            case ".save" -> Decoder.STRICT.read(Save.FORMAT.upgrade(old), Save.class);
            case ".ending" -> Decoder.STRICT.read(PendingEnding.FORMAT.upgrade(old), PendingEnding.class);
            case ".replay" -> Decoder.STRICT.read(Replay.FORMAT.upgrade(old), Replay.class);
            default -> Decoder.STRICT.read(BonesFile.FORMAT.upgrade(old), Bones.class);
        };
        JsonNode written = new Document(name, Json.compact(Encoder.STORED.write(value))).tree();
        dropLaterFields(written, old);
        assertThat(written.equals(old)).as("the trees are equal").isTrue();
    }

    private static void dropLaterFields(JsonNode written, JsonNode old) {
        if (written instanceof ObjectNode object) {
            object.properties().removeIf(field -> !old.has(field.getKey()));
            object.forEachEntry((name, value) -> dropLaterFields(value, old.get(name)));
        } else {
            for (int i = 0; i < written.size(); i++) {
                dropLaterFields(written.get(i), old.path(i));
            }
        }
    }
}
