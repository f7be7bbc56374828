package charnel;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A copy of the bundled content, edited so that a bot game's end does not hang on the balance. */
public record EditedData(Path folder) {
    public static EditedData in(Path folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of("data"), "*.json")) {
            for (Path file : files) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        return new EditedData(folder);
    }

    public EditedData with(String file, String id, Consumer<ObjectNode> edit) throws IOException {
        Path path = folder.resolve(file);
        JsonNode entries = new ObjectMapper().readTree(path.toFile());
        edit.accept((ObjectNode) entries.valueStream()
                .filter(entry -> entry.get("id").asText().equals(id))
                .findFirst()
                .orElseThrow());
        Files.writeString(path, entries.toString());
        return this;
    }
}
