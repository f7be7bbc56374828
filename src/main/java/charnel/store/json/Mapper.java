package charnel.store.json;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;

/** The one mapper. It is slow to set up, so the thread that reads the content should be the first to ask for it. */
final class Mapper {
    static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(Limit.DEPTH)
                            .maxStringLength(Limit.TEXT)
                            .maxNameLength(Limit.TEXT)
                            .maxNumberLength(40)
                            .maxTokenCount(Limit.TOKENS)
                            .build())
                    .build())
            .annotationIntrospector(new Conventions())
            .visibility(PropertyAccessor.ALL, Visibility.NONE)
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .addModule(module())
            .build();

    private Mapper() {}

    private static SimpleModule module() {
        SimpleModule module = new SimpleModule();
        module.setDeserializers(new ValueReaders());
        module.setDeserializerModifier(new Refill());
        Encoder.addWriters(module);
        return module;
    }
}
