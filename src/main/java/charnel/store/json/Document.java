package charnel.store.json;

import charnel.protocol.UserError;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The bytes of a JSON file, as a person may have saved it: any Unicode encoding, comments, trailing commas. */
public final class Document {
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
        return treeWithout(Set.of());
    }

    /** The outermost fields that have these names are passed over, which is quicker than building them. */
    public JsonNode treeWithout(Set<String> skipped) {
        TokenFilter filter = new TokenFilter() {
            @Override
            public @Nullable TokenFilter includeProperty(String field) {
                return skipped.contains(field) ? null : INCLUDE_ALL;
            }
        };
        try (JsonParser parser = Mapper.JSON.createParser(unicode())) {
            return whole(
                    skipped.isEmpty()
                            ? parser
                            : new FilteringParserDelegate(
                                    parser, filter, TokenFilter.Inclusion.INCLUDE_ALL_AND_PATH, true));
        } catch (IOException e) {
            throw FileProblem.error(name, SyntaxErrors.reword(e));
        }
    }

    /** The plain fields that come before the first object or list, read from as much of a file as there is. */
    public JsonNode head() {
        ObjectNode head = Mapper.JSON.createObjectNode();
        try (JsonParser parser = Mapper.JSON.createParser(bytes)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME
                    && parser.nextToken().isScalarValue()) {
                head.set(parser.currentName(), Mapper.JSON.readTree(parser));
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
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return bytes;
        } catch (CharacterCodingException e) {
            String text = new String(bytes, Charset.forName("windows-1252"));
            return text.indexOf(0) >= 0 ? bytes : text.getBytes(StandardCharsets.UTF_8);
        }
    }

    private JsonNode whole(JsonParser parser) {
        try {
            if (parser.nextToken() == null) {
                throw FileProblem.error(name, "is empty");
            }
            JsonNode root = Mapper.JSON.readTree(parser);
            if (parser.nextToken() != null) {
                throw stopped(parser, "has more text after the end of its JSON");
            }
            return root;
        } catch (IOException e) {
            throw stopped(parser, SyntaxErrors.endsInAWord(e, bytes) ? SyntaxErrors.CUT_SHORT : SyntaxErrors.reword(e));
        }
    }

    private UserError stopped(JsonParser parser, String reason) {
        JsonLocation at = parser.currentLocation();
        String field = new FieldError(parser.getParsingContext().pathAsPointer().toString(), reason).field();
        return new FileProblem(name, at.getLineNr(), field, reason).error();
    }

    /** Lines are found by a second pass, so good files never pay for them. An absent field gets its holder's line. */
    private int lineOf(String pointer) {
        int line = 0;
        int matched = -1;
        try (JsonParser parser = Mapper.JSON.createParser(unicode())) {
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
