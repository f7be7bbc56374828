package charnel.store.json;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.util.ClassUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Builds the game's types from a JSON tree, cleaning all text, or throws a {@link FieldError}. An absent list or map is
 * empty, a number 0, a flag false and anything nullable null; any other absence is a fault.
 */
public enum Decoder {
    /** Refuses an unknown field, which in content is a typo. */
    STRICT,
    /** Skips an unknown field, which in bones may come from a later version. */
    FORGIVING;

    public <T> T read(JsonNode node, Class<T> type) {
        if (node.isNull()) {
            throw ScalarReader.mismatch(type, node);
        }
        ObjectReader reader = Mapper.JSON.readerFor(type);
        try {
            return (this == STRICT ? reader : reader.without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES))
                    .readValue(node);
        } catch (JsonMappingException failure) {
            throw reword(failure, node);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a value that must be there. */
    public <T> T field(JsonNode holder, String name, Class<T> type) {
        if (!holder.isObject()) {
            throw ScalarReader.mismatch(Map.class, holder);
        }
        Bounds.require(name, holder.has(name), "is missing");
        return Bounds.at(name, () -> read(holder.get(name), type));
    }

    /** Jackson's messages name classes and settings, so only the kind of failure and its path are used. */
    private FieldError reword(JsonMappingException failure, JsonNode root) {
        JsonPointer at = JsonPointer.empty();
        Class<?> holder = Object.class;
        for (JsonMappingException.Reference step : failure.getPath()) {
            at = step.getFieldName() == null ? at.appendIndex(step.getIndex()) : at.appendProperty(step.getFieldName());
            holder = step.getFrom() instanceof Class<?> type ? type : ClassUtil.classOf(step.getFrom());
        }
        String pointer = at.toString();
        JsonNode found = root.at(at);
        if (failure.getCause() instanceof FieldError fault) {
            return new FieldError(pointer + fault.pointer(), fault.reason());
        }
        if (failure instanceof ValueInstantiationException && failure.getCause() != null) {
            return new FieldError(
                    pointer, "is impossible: " + failure.getCause().getMessage());
        }
        if (!(failure instanceof MismatchedInputException mismatch)) {
            throw new IllegalStateException(failure.getOriginalMessage(), failure);
        }
        if (failure instanceof UnrecognizedPropertyException unknown) {
            return unknown(at.head(), unknown.getPropertyName(), names(holder));
        }
        if (found.isMissingNode() || found.isNull()) {
            return absent(at, root.at(at.head()), names(holder));
        }
        if (failure instanceof InvalidTypeIdException && found.isObject()) {
            return new FieldError(pointer + "/" + Conventions.TYPE, "is missing");
        }
        Class<?> wanted = Objects.requireNonNullElse(mismatch.getTargetType(), Object.class);
        return new FieldError(pointer, ScalarReader.mismatch(wanted, found).reason());
    }

    /** A misspelt field must not be reported as a missing one. */
    private FieldError absent(JsonPointer at, JsonNode holder, List<String> known) {
        return holder.propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> this == STRICT && !known.contains(key) && !key.equals(Conventions.TYPE))
                .findFirst()
                .map(key -> unknown(at.head(), key, known))
                .orElse(new FieldError(at.toString(), "is missing"));
    }

    private static FieldError unknown(JsonPointer holder, String key, List<String> known) {
        return new FieldError(holder.appendProperty(key).toString(), "is no known field" + Words.suggest(key, known));
    }

    private static List<String> names(Class<?> type) {
        return Conventions.storedFields(type).stream().map(Field::getName).toList();
    }
}
