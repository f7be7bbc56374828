package charnel.store.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON. A report may be made of records, maps, collections, optionals, paths, enums (as ids), dice, places and
 * plain values; a long named {@code seed} becomes a string.
 */
public final class Json {
    private Json() {}

    /** A report on one line. */
    public static String line(@Nullable Object report) {
        return new String(compact(Encoder.REPORTED.write(report)), StandardCharsets.UTF_8);
    }

    /** A report, indented, with no final newline. */
    public static String pretty(@Nullable Object report) {
        return new String(readable(Encoder.REPORTED.write(report)), StandardCharsets.UTF_8).stripTrailing();
    }

    public static byte[] compact(JsonNode tree) {
        return bytes(tree, false);
    }

    /** For files that people read: indented, with each row of a map on a line of its own. */
    public static byte[] readable(JsonNode tree) {
        return bytes(tree, true);
    }

    private static byte[] bytes(JsonNode tree, boolean indented) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = Document.FACTORY.createGenerator(bytes)) {
            out.setPrettyPrinter(indented ? printer() : null);
            write(tree, out);
            out.writeRaw(indented ? "\n" : "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static DefaultPrettyPrinter printer() {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter);
    }

    private static void write(JsonNode node, JsonGenerator out) throws IOException {
        switch (node.getNodeType()) {
            case OBJECT -> {
                out.writeStartObject();
                for (Map.Entry<String, JsonNode> entry : node.properties()) {
                    out.writeFieldName(entry.getKey());
                    write(entry.getValue(), out);
                }
                out.writeEndObject();
            }
            case ARRAY -> {
                out.writeStartArray();
                for (JsonNode element : node) {
                    write(element, out);
                }
                out.writeEndArray();
            }
            case STRING -> out.writeString(node.textValue());
            case NUMBER -> out.writeNumber(node.asText());
            case BOOLEAN -> out.writeBoolean(node.booleanValue());
            default -> out.writeNull();
        }
    }
}
