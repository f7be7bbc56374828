package charnel.content.check;

import charnel.TestContent;
import charnel.content.Catalogue;
import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The bundled content with one more entry, written as it would be in a data file. */
final class Amended {
    private Amended() {}

    static Catalogue with(String file, String json) {
        ObjectNode entry = (ObjectNode) new Document(file, json.getBytes(StandardCharsets.UTF_8)).tree();
        List.of("id", "name", "description").stream()
                .filter(field -> !entry.has(field))
                .forEach(field -> entry.put(field, "novelty"));
        RecordComponent[] parts = Catalogue.class.getRecordComponents();
        try {
            Object[] values = new Object[parts.length];
            for (int i = 0; i < parts.length; i++) {
                values[i] = parts[i].getAccessor().invoke(TestContent.CATALOGUE);
                if (file.replace("-", "").equalsIgnoreCase(parts[i].getName() + ".json")) {
                    values[i] = plus((Index<?>) values[i], parts[i], entry);
                }
            }
            return Catalogue.class
                    .getConstructor(
                            Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Catalogue is no longer a plain record", e);
        }
    }

    private static Index<Definition> plus(Index<?> index, RecordComponent part, JsonNode entry) {
        Class<?> type = (Class<?>) ((ParameterizedType) part.getGenericType()).getActualTypeArguments()[0];
        List<Definition> all = new ArrayList<>(index.all());
        all.add((Definition) Decoder.STRICT.read(entry, type));
        return new Index<>(all);
    }
}
