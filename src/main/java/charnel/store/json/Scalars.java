package charnel.store.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;

/** Reads single values. A number or a flag may be quoted, and 8.0 is 8, but nothing is ever rounded or guessed. */
final class Scalars {
    /** Past this, a double no longer holds every whole number. */
    private static final double EXACT = 0x1p53;

    private Scalars() {}

    static int toInt(JsonNode node) {
        long value = toLong(node);
        if (value != (int) value) {
            throw new FieldError("is too large a number");
        }
        return (int) value;
    }

    static long toLong(JsonNode node) {
        if (node.isIntegralNumber()) {
            if (!node.canConvertToLong()) {
                throw new FieldError("is too large a number");
            }
            return node.longValue();
        }
        if (node.isDouble() && node.canConvertToExactIntegral() && Math.abs(node.doubleValue()) < EXACT) {
            return node.longValue();
        }
        try {
            return Long.parseLong(node.asText().strip());
        } catch (NumberFormatException e) {
            throw mismatch("a whole number", node);
        }
    }

    static boolean toBoolean(JsonNode node) {
        return switch (node.asText().strip().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw mismatch("true or false", node);
        };
    }

    static String toText(JsonNode node) {
        if (!node.isTextual() && !node.isIntegralNumber()) {
            throw mismatch("text", node);
        }
        return node.asText();
    }

    static FieldError mismatch(String wanted, JsonNode found) {
        String shown = switch (found.getNodeType()) {
            case OBJECT -> "an object";
            case ARRAY -> "a list";
            case STRING -> Words.quote(found.asText());
            default -> found.asText();
        };
        return new FieldError("must be " + wanted + ", not " + shown);
    }
}
