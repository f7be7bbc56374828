package charnel.store.json;

import charnel.chance.Seeds;
import charnel.engine.world.TerrainGrid;
import charnel.text.Clean;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.deser.std.JsonNodeDeserializer;
import com.fasterxml.jackson.databind.util.ClassUtil;
import java.io.IOException;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;

/** Reads single values. A number or a flag may be quoted, and 8.0 is 8, but nothing is ever rounded or guessed. */
final class ScalarReader extends JsonDeserializer<Object> {
    /** Past this, a double no longer holds every whole number. */
    private static final double EXACT = 0x1p53;

    private static final Set<Class<?>> NUMBERS = Set.of(int.class, Integer.class, long.class, Long.class);
    private static final Set<Class<?>> FLAGS = Set.of(boolean.class, Boolean.class);
    private final Class<?> type;

    ScalarReader(Class<?> type) {
        this.type = type;
    }

    static boolean covers(Class<?> type) {
        return NUMBERS.contains(type) || FLAGS.contains(type) || Words.covers(type);
    }

    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        boolean seed = "seed".equals(parser.currentName()) && (type == long.class || type == Long.class);
        JsonNode node = JsonNodeDeserializer.getDeserializer(JsonNode.class).deserialize(parser, context);
        if (NUMBERS.contains(type)) {
            return seed && (node.isTextual() || node.isIntegralNumber()) ? seed(node) : number(node);
        }
        if (FLAGS.contains(type)) {
            return switch (node.asText().strip().toLowerCase(Locale.ROOT)) {
                case "true" -> true;
                case "false" -> false;
                default -> throw mismatch(type, node);
            };
        }
        if (!node.isTextual() && !node.isIntegralNumber()) {
            throw mismatch(type, node);
        }
        return Words.read(node.asText(), type);
    }

    @Override
    public Object getEmptyValue(DeserializationContext context) {
        return ClassUtil.defaultValue(type);
    }

    @Override
    public boolean isCachable() {
        return true;
    }

    private Object seed(JsonNode node) {
        try {
            return Seeds.parse(node.asText().strip());
        } catch (NumberFormatException e) {
            // It says what is wrong.
            return number(node);
        }
    }

    private Object number(JsonNode node) {
        boolean whole =
                node.isIntegralNumber() || (node.canConvertToExactIntegral() && Math.abs(node.doubleValue()) < EXACT);
        try {
            long value = whole ? node.longValue() : Long.parseLong(node.asText().strip());
            boolean narrow = type == int.class || type == Integer.class;
            if ((whole && !node.canConvertToLong()) || (narrow && value != (int) value)) {
                throw new FieldError("is too large a number");
            }
            return narrow ? (Object) (int) value : (Object) value;
        } catch (NumberFormatException e) {
            throw mismatch(type, node);
        }
    }

    static FieldError mismatch(Class<?> wanted, JsonNode found) {
        String shown = switch (found.getNodeType()) {
            case OBJECT -> "an object";
            case ARRAY -> "a list";
            case STRING -> Clean.quoted(found.asText());
            default -> found.asText();
        };
        return new FieldError("must be " + name(wanted) + ", not " + shown);
    }

    private static String name(Class<?> type) {
        if (covers(type)) {
            return NUMBERS.contains(type) ? "a whole number" : FLAGS.contains(type) ? "true or false" : "text";
        }
        return Collection.class.isAssignableFrom(type) || type == TerrainGrid.class ? "a list" : "an object";
    }
}
