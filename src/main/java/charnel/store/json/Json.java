package charnel.store.json;

import charnel.text.Clean;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON. A report may be made of records, maps, collections, optionals, paths, enums (as ids), dice, places and
 * plain values; a long named {@code seed} becomes a string.
 */
public final class Json {
    private Json() {}

    /** A report on one line. */
    public static String line(@Nullable Object report) {
        return print(Encoder.REPORTED.write(report), Mapper.JSON.writer());
    }

    /** A report, indented, with no final newline. */
    public static String pretty(@Nullable Object report) {
        return print(Encoder.REPORTED.write(report), Mapper.JSON.writer(printer()));
    }

    public static byte[] compact(JsonNode tree) {
        return print(tree, Mapper.JSON.writer()).getBytes(StandardCharsets.UTF_8);
    }

    /** For files that people read: indented, with each row of a map on a line of its own. */
    public static byte[] readable(JsonNode tree) {
        return (print(tree, Mapper.JSON.writer(printer())) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static String print(JsonNode tree, ObjectWriter writer) {
        try {
            return writer.with(new Escapes()).writeValueAsString(tree);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static DefaultPrettyPrinter printer() {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter);
    }

    /** JSON itself escapes only the C0 controls, yet others can command a terminal or reorder a line. */
    private static final class Escapes extends CharacterEscapes {
        private static final long serialVersionUID = 1L;
        private static final int DELETE = 0x7f;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes[DELETE] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int unit) {
            return Clean.isSafe(unit) ? null : new SerializedString("\\u%04X".formatted(unit));
        }
    }
}
