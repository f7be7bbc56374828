package charnel.store;

import charnel.content.Catalogue;
import charnel.protocol.Session;
import charnel.store.disk.FileReads;
import charnel.store.json.Document;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import charnel.store.save.Save;
import charnel.store.save.SaveSlot;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;

/** The real files that release 1.0 left. */
final class ReleaseOne {
    static final Path FOLDER = Path.of("src/test/resources/release-1.0");
    static final Path DATA = FOLDER.resolve("data");
    static final Path ENDING = FOLDER.resolve("saves/fitch-fa49fad70ad8.ef659595e07e.ending");
    static final List<String> SAVES = List.of("early", "middle", "haunted", "before-hell", "late");

    private ReleaseOne() {}

    static Path save(String name) {
        return FOLDER.resolve("saves/" + name + ".save");
    }

    static ObjectNode tree(Path file) {
        return (ObjectNode) FileReads.document(file, Limit.SAVE).tree();
    }

    static Save.Opened open(JsonNode save, Catalogue catalogue) {
        return Save.open(new Document("old.save", Json.compact(save)), catalogue);
    }

    static Session resume(JsonNode save, Store store) {
        String hero = save.get("name").asText();
        Samples.plant(SaveSlot.named(store.home(), hero).save(), Json.compact(save));
        return store.starter().resume(hero);
    }
}
