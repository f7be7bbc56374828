package charnel.store.json;

import charnel.chance.Dice;
import charnel.chance.Rng;
import charnel.content.basic.Index;
import charnel.content.basic.Place;
import charnel.content.basic.Stats;
import charnel.engine.world.TerrainGrid;
import charnel.text.Clean;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns values into a JSON tree that shares nothing mutable with them. It is the reverse of {@link Decoder}. */
public enum Encoder {
    /** Leaves out what is null. */
    STORED,
    /** Writes nulls, since a script that reads a report expects every field. */
    REPORTED;

    public JsonNode write(@Nullable Object value) {
        ObjectReader reader = Mapper.JSON.reader();
        try (TokenBuffer tokens = new TokenBuffer(Mapper.JSON, false)) {
            Mapper.JSON.writer().withAttribute(Encoder.class, this).writeValue(tokens, value);
            return (this == STORED ? reader.without(JsonNodeFeature.READ_NULL_PROPERTIES) : reader)
                    .readTree(tokens.asParser());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void addWriters(SimpleModule module) {
        for (Class<?> type : List.of(Enum.class, Dice.class, Place.class, Rng.class, Path.class)) {
            module.addSerializer(type, writer((value, out, rest) -> out.writeString(Words.write(value))));
        }
        module.addKeySerializer(Object.class, writer((key, out, rest) -> out.writeFieldName(Words.write(key))))
                .addSerializer(
                        String.class,
                        writer((text, out, rest) ->
                                out.writeString(rest.getAttribute(Encoder.class) == STORED ? readable(text) : text)))
                .addSerializer(long.class, writer(Encoder::number))
                .addSerializer(Long.class, writer(Encoder::number))
                .addSerializer(Stats.class, as(Stats::asMap))
                .addSerializer(TerrainGrid.class, as(TerrainGrid::rows))
                .addSerializer(Index.class, as(index -> index.all()))
                .addSerializer(Optional.class, as(value -> value.isEmpty() ? null : value.get()));
    }

    /** Text as the decoder will give it back, so that no file is written that could not be read. */
    private static String readable(String text) {
        String clean = Clean.line(text);
        return clean.substring(0, Math.min(clean.length(), Limit.TEXT));
    }

    /** Many JSON readers would round a 64-bit seed. */
    private static void number(Long number, JsonGenerator out, SerializerProvider rest) throws IOException {
        if ("seed".equals(out.getOutputContext().getCurrentName())) {
            out.writeString(number.toString());
        } else {
            out.writeNumber(number);
        }
    }

    private static <T> JsonSerializer<T> as(Function<T, @Nullable Object> plain) {
        return writer((value, out, rest) -> rest.defaultSerializeValue(plain.apply(value), out));
    }

    private static <T> JsonSerializer<T> writer(Writing<T> writing) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator out, SerializerProvider rest) throws IOException {
                writing.write(value, out, rest);
            }
        };
    }

    private interface Writing<T> {
        void write(T value, JsonGenerator out, SerializerProvider rest) throws IOException;
    }
}
