package charnel.store.json;

import charnel.protocol.UserError;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/** The bytes of a JSON file, as a person may have saved it: any Unicode encoding, comments, trailing commas. */
public final class Document {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limit.DEPTH)
                    .maxStringLength(Limit.TEXT)
                    .maxNameLength(Limit.TEXT)
                    .maxNumberLength(40)
                    .maxTokenCount(Limit.TOKENS)
                    .build())
            .build();

    private final String name;
    private final byte[] bytes;

    public Document(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** Hands the tree to a reader, and turns its {@link FieldError} into a {@link UserError} that names the file and line. */
    public <T> T read(Function<JsonNode, T> reader) {
        try {
            return reader.apply(tree());
        } catch (FieldError fault) {
            throw explain(fault).error();
        }
    }

    public JsonNode tree() {
        try (JsonParser parser = FACTORY.createParser(unicode())) {
            return whole(parser);
        } catch (IOException e) {
            throw FileProblem.of(name, SyntaxErrors.reword(e)).error();
        }
    }

    /** The plain fields that come before the first object or list, read from as much of a file as there is. */
    public JsonNode head() {
        ObjectNode head = NODES.objectNode();
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME
                    && parser.nextToken().isScalarValue()) {
                head.set(parser.currentName(), value(parser));
            }
            return head;
        } catch (IOException e) {
            return head;
        }
    }

    public FileProblem explain(FieldError fault) {
        return new FileProblem(name, lineOf(fault.pointer()), fault.field(), fault.reason());
    }

    /** The parser tells the Unicode encodings apart. Text in none of them is taken to be as old Notepad saved it. */
    private byte[] unicode() {
        int bits = 0;
        for (byte each : bytes) {
            if (each == 0) {
                return bytes;
            }
            bits |= each;
        }
        try {
            if (bits < 0) {
                StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            }
            return bytes;
        } catch (CharacterCodingException e) {
            return new String(bytes, Charset.forName("windows-1252")).getBytes(StandardCharsets.UTF_8);
        }
    }

    private JsonNode whole(JsonParser parser) {
        try {
            if (parser.nextToken() == null) {
                throw FileProblem.of(name, "is empty").error();
            }
            JsonNode root = value(parser);
            if (parser.nextToken() != null) {
                throw stopped(parser, "has more text after the end of its JSON");
            }
            return root;
        } catch (IOException e) {
            throw stopped(parser, SyntaxErrors.reword(e));
        }
    }

    private UserError stopped(JsonParser parser, String reason) {
        JsonLocation at = parser.currentLocation();
        String field = new FieldError(parser.getParsingContext().pathAsPointer().toString(), reason).field();
        return new FileProblem(name, at.getLineNr(), field, reason).error();
    }

    private JsonNode value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT ->
                switch (parser.getNumberType()) {
                    case INT -> NODES.numberNode(parser.getIntValue());
                    case LONG -> NODES.numberNode(parser.getLongValue());
                    default -> NODES.numberNode(parser.getBigIntegerValue());
                };
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private ObjectNode object(JsonParser parser) throws IOException {
        ObjectNode object = NODES.objectNode();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (object.has(key)) {
                throw stopped(parser, "is given twice");
            }
            parser.nextToken();
            object.set(key, value(parser));
        }
        return object;
    }

    private ArrayNode array(JsonParser parser) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(parser));
        }
        return array;
    }

    /** Lines are found by a second pass, so good files never pay for them. An absent field gets its holder's line. */
    private int lineOf(String pointer) {
        int line = 0;
        int matched = -1;
        try (JsonParser parser = FACTORY.createParser(unicode())) {
            while (matched < pointer.length() && parser.nextToken() != null) {
                String here = parser.getParsingContext().pathAsPointer().toString();
                if (here.length() > matched && (pointer + "/").startsWith(here + "/")) {
                    matched = here.length();
                    line = parser.currentTokenLocation().getLineNr();
                }
            }
            return line;
        } catch (IOException e) {
            return line;
        }
    }
}
