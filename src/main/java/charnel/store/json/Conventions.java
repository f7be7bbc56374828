package charnel.store.json;

import charnel.content.basic.Stats;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DatabindContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.TypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.StdTypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.TypeIdResolverBase;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells Jackson by rule what annotations would, so that the game's types need none. */
final class Conventions extends NopAnnotationIntrospector {
    static final String TYPE = "type";
    private static final long serialVersionUID = 1L;

    static List<Field> storedFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                .toList();
    }

    /** A record is built by its canonical constructor, and a class by the one whose parameters are named as fields. */
    @Override
    public JsonCreator.@Nullable Mode findCreatorAnnotation(MapperConfig<?> config, Annotated member) {
        return member.getAnnotated() instanceof Constructor<?> constructor && builds(constructor)
                ? JsonCreator.Mode.PROPERTIES
                : null;
    }

    private static boolean builds(Constructor<?> constructor) {
        Class<?> type = constructor.getDeclaringClass();
        return type.isRecord()
                ? Arrays.equals(
                        constructor.getParameterTypes(),
                        storedFields(type).stream().map(Field::getType).toArray())
                : Arrays.stream(constructor.getParameters())
                        .allMatch(each -> field(each).isPresent());
    }

    @Override
    public String[] findSerializationPropertyOrder(AnnotatedClass type) {
        return storedFields(type.getRawType()).stream().map(Field::getName).toArray(String[]::new);
    }

    @Override
    public @Nullable String findImplicitPropertyName(AnnotatedMember member) {
        return parameter(member).map(Parameter::getName).orElse(null);
    }

    @Override
    public Boolean hasRequiredMarker(AnnotatedMember member) {
        return absence(member) == Nulls.FAIL;
    }

    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
        return JsonSetter.Value.forValueNulls(absence(member));
    }

    /** What an absent or null value means. A field that the constructor does not take keeps its initial value. */
    private static Nulls absence(Annotated member) {
        Field field = parameter(member).flatMap(Conventions::field).orElse(null);
        if (field == null) {
            return Nulls.SKIP;
        }
        Class<?> type = field.getType();
        if (member.getType().isContainerType() || type == Stats.class || (type.isPrimitive() && type != char.class)) {
            return Nulls.AS_EMPTY;
        }
        return field.getAnnotatedType().isAnnotationPresent(Nullable.class) ? Nulls.SET : Nulls.FAIL;
    }

    private static Optional<Parameter> parameter(Annotated member) {
        return member instanceof AnnotatedParameter given && given.getMember() instanceof Executable owner
                ? Optional.of(owner.getParameters()[given.getIndex()])
                : Optional.empty();
    }

    private static Optional<Field> field(Parameter parameter) {
        for (Field field :
                parameter.getDeclaringExecutable().getDeclaringClass().getDeclaredFields()) {
            if (field.getName().equals(parameter.getName()) && field.getType() == parameter.getType()) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    /** A value that is declared as a sealed interface names its class in a field: {@code "type": "make-cloud"}. */
    @Override
    public @Nullable TypeResolverBuilder<?> findTypeResolver(
            MapperConfig<?> config, AnnotatedClass type, JavaType base) {
        return base.isInterface() && base.getRawClass().isSealed()
                ? new StdTypeResolverBuilder()
                        .init(JsonTypeInfo.Id.CUSTOM, new MemberIds(base))
                        .inclusion(JsonTypeInfo.As.PROPERTY)
                        .typeProperty(TYPE)
                : null;
    }

    private static final class MemberIds extends TypeIdResolverBase {
        private static final long serialVersionUID = 1L;

        MemberIds(JavaType family) {
            super(family, null);
        }

        @Override
        public String idFromValue(Object value) {
            return Words.write(value.getClass());
        }

        @Override
        public String idFromValueAndType(Object value, Class<?> type) {
            return Words.write(type);
        }

        @Override
        public JavaType typeFromId(DatabindContext context, String id) {
            return context.constructType(Bounds.at(TYPE, () -> (Class<?>) Words.choose(_baseType.getRawClass(), id)));
        }

        @Override
        public JsonTypeInfo.Id getMechanism() {
            return JsonTypeInfo.Id.CUSTOM;
        }
    }
}
