package charnel.store.json;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * How a record or a class of the world is taken apart and put together: by its fields, but for transient ones, and by
 * the constructor whose parameters are named as fields.
 */
final class Shape {
    private static final ClassValue<Shape> KNOWN = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return new Shape(type);
        }
    };

    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final List<Field> parameters = new ArrayList<>();
    private final Map<String, Boolean> nullable = new ConcurrentHashMap<>();
    private final List<Field> rest;
    private final Constructor<?> constructor;

    private Shape(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                field.setAccessible(true);
                fields.put(field.getName(), field);
            }
        }
        constructor = constructorOf(type);
        constructor.setAccessible(true);
        for (Parameter parameter : constructor.getParameters()) {
            parameters.add(fields.get(parameter.getName()));
        }
        rest = new ArrayList<>(fields.values());
        rest.removeAll(parameters);
    }

    static Shape of(Class<?> type) {
        return KNOWN.get(type);
    }

    private Constructor<?> constructorOf(Class<?> type) {
        for (Constructor<?> candidate : type.getDeclaredConstructors()) {
            boolean fits = !type.isRecord() || candidate.getParameterCount() == fields.size();
            for (Parameter parameter : candidate.getParameters()) {
                Field field = fields.get(parameter.getName());
                fits &= field != null && field.getType() == parameter.getType();
            }
            if (fits) {
                return candidate;
            }
        }
        throw new IllegalStateException(type + " has no constructor whose parameters are named as its fields");
    }

    Map<String, Field> fields() {
        return fields;
    }

    /** The fields that the constructor takes, in its order. */
    List<Field> parameters() {
        return parameters;
    }

    /** The fields that are filled in afterwards. */
    List<Field> rest() {
        return rest;
    }

    Object create(Object[] arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw new FieldError("is impossible: " + e.getTargetException().getMessage());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    static @Nullable Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** A collection that its owner made is refilled, not replaced, so that it stays mutable and keeps its ordering. */
    @SuppressWarnings("unchecked")
    static void fill(Field field, Object owner, Object value) {
        Object made = Modifier.isFinal(field.getModifiers()) ? get(field, owner) : null;
        if (made instanceof Map<?, ?> map) {
            map.clear();
            ((Map<Object, Object>) map).putAll((Map<?, ?>) value);
        } else if (made instanceof Collection<?> collection) {
            collection.clear();
            ((Collection<Object>) collection).addAll((Collection<?>) value);
        } else {
            try {
                field.set(owner, value);
            } catch (IllegalAccessException e) {
                throw new LinkageError(e.getMessage(), e);
            }
        }
    }

    /** Remembered, since Java parses the annotations anew each time, which was a third of reading the content. */
    boolean isNullable(Field field) {
        return nullable.computeIfAbsent(
                field.getName(), name -> field.getAnnotatedType().isAnnotationPresent(Nullable.class));
    }

    static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) {
            return (Class<?>) generic.getRawType();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }
}
