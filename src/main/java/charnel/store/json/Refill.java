package charnel.store.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBuilder;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Refills a final collection that its owner made, so that it stays mutable and keeps its ordering. Jackson's own merging
 * would replace it whenever it comes before the last of the constructor's arguments.
 */
final class Refill extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1L;

    @Override
    public BeanDeserializerBuilder updateBuilder(
            DeserializationConfig config, BeanDescription type, BeanDeserializerBuilder builder) {
        List<SettableBeanProperty> properties = new ArrayList<>();
        builder.getProperties().forEachRemaining(properties::add);
        for (SettableBeanProperty property : properties) {
            if (property.getMember() instanceof AnnotatedField field
                    && Modifier.isFinal(field.getModifiers())
                    && field.getType().isContainerType()) {
                builder.addOrReplaceProperty(new Refilled(property), true);
            }
        }
        return builder;
    }

    private static final class Refilled extends SettableBeanProperty.Delegating {
        private static final long serialVersionUID = 1L;

        Refilled(SettableBeanProperty field) {
            super(field);
        }

        @Override
        protected SettableBeanProperty withDelegate(SettableBeanProperty field) {
            return new Refilled(field);
        }

        @Override
        public void deserializeAndSet(JsonParser parser, DeserializationContext context, Object owner)
                throws IOException {
            set(owner, deserialize(parser, context));
        }

        @Override
        @SuppressWarnings("unchecked")
        public void set(Object owner, @Nullable Object value) {
            Object made = getMember().getValue(owner);
            if (value instanceof Map<?, ?> entries) {
                ((Map<?, ?>) made).clear();
                ((Map<Object, Object>) made).putAll(entries);
            } else if (value instanceof Collection<?> elements) {
                ((Collection<?>) made).clear();
                ((Collection<Object>) made).addAll(elements);
            }
        }
    }
}
