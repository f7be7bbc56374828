package charnel.store.json;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Visitation;
import charnel.chance.Dice;
import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.engine.world.Item;
import charnel.engine.world.TerrainGrid;
import charnel.grid.Pos;
import charnel.protocol.Ending;
import charnel.store.save.Save;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fills every field of every stored type at random, writes it and reads it back. */
class RoundTripTest {
    private static final List<String> TEXTS =
            List.of("", " padded ", "\"quoted\" \\ /", "Zo\u00eb \u5e7d", "null", "12", "a~1/b");
    private static final List<Long> LONGS = List.of(0L, -1L, (1L << 53) + 1, Long.MIN_VALUE, Long.MAX_VALUE);
    private final Rng rng = new Rng(1);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "charnel.bones.Bones",
                "charnel.bones.HistoryEntry",
                "charnel.store.save.Replay",
                "charnel.store.PendingEnding",
                "charnel.content.creature.MonsterKind",
                "charnel.content.floor.Branch"
            })
    void aRecordComesBackEqual(Class<?> type) {
        for (int i = 0; i < 25; i++) {
            Object value = any(type);
            assertThat(roundTrip(value)).isEqualTo(value);
        }
    }

    @Test
    void aSaveComesBackAlikeInEveryField() {
        for (int i = 0; i < 8; i++) {
            Object save = any(Save.class);
            assertThat(roundTrip(save))
                    .usingRecursiveComparison()
                    .withEqualsForType(Objects::equals, Visitation.class)
                    .withEqualsForType(Objects::equals, Ending.class)
                    .withEqualsForType(Objects::equals, Item.class)
                    .isEqualTo(save);
        }
    }

    @Test
    void aReportKeepsItsNullsAndQuotesItsSeed() {
        record Row(
                long seed,
                long turns,
                @Nullable String brand,
                Optional<Dice> dice,
                Skill skill,
                Place place,
                List<Pos> stairs,
                Path file) {}
        assertThat(Json.line(new Row(
                        -1,
                        2,
                        null,
                        Optional.of(Dice.parse("3d16")),
                        Skill.FIRE_MAGIC,
                        Place.parse("D:5"),
                        List.of(new Pos(1, 2)),
                        Path.of("a"))))
                .isEqualTo(
                        "{'seed':'-1','turns':2,'brand':null,'dice':'3d16','skill':'fire-magic','place':'D:5','stairs':[{'x':1,'y':2}],'file':'a'}"
                                .replace('\'', '"'));
    }

    private Object roundTrip(Object value) {
        var tree = Encoder.STORED.write(value);
        return Decoder.STRICT.read(
                new Document("any", rng.oneIn(2) ? Json.compact(tree) : Json.readable(tree)).tree(), value.getClass());
    }

    private Object any(Type type) {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
        if (raw == int.class || raw == Integer.class) {
            return (int) rng.nextLong() >> rng.below(32);
        }
        if (raw == long.class || raw == Long.class) {
            return rng.pick(LONGS);
        }
        if (raw == boolean.class || raw == Boolean.class) {
            return rng.oneIn(2);
        }
        if (raw == char.class || raw == Character.class) {
            return (char) rng.between(' ', '~');
        }
        if (raw == String.class) {
            return rng.pick(TEXTS);
        }
        if (raw.isEnum()) {
            return rng.pick(List.of(raw.getEnumConstants()));
        }
        if (raw == Place.class) {
            return rng.pick(TestContent.CATALOGUE.places());
        }
        if (raw == Dice.class) {
            return new Dice(rng.between(1, 9), rng.between(1, 99), rng.below(3));
        }
        if (raw == Stats.class) {
            return Stats.NONE.plus((Stat) any(Stat.class), (int) any(int.class));
        }
        if (raw == TerrainGrid.class) {
            return TerrainGrid.of(Stream.generate(() -> " " + ((Terrain) any(Terrain.class)).glyph())
                    .limit(2)
                    .toList());
        }
        if (raw == List.class) {
            return Stream.generate(() -> any(argument(type, 0)))
                    .limit(rng.below(3))
                    .toList();
        }
        if (raw == Map.class) {
            return map(type);
        }
        return object(raw.isInterface() ? rng.pick(List.of(raw.getPermittedSubclasses())) : raw);
    }

    private Map<Object, Object> map(Type type) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = rng.below(3); i > 0; i--) {
            map.put(any(argument(type, 0)), any(argument(type, 1)));
        }
        return map;
    }

    private static Type argument(Type type, int index) {
        return ((ParameterizedType) type).getActualTypeArguments()[index];
    }

    private Object object(Class<?> type) {
        Map<String, Field> fields = new LinkedHashMap<>();
        Conventions.storedFields(type).forEach(field -> fields.put(field.getName(), field));
        Constructor<?> constructor = Stream.of(type.getDeclaredConstructors())
                .max(Comparator.comparing(each -> Stream.of(each.getParameters())
                        .filter(parameter -> fields.containsKey(parameter.getName()))
                        .count()))
                .orElseThrow();
        try {
            constructor.setAccessible(true);
            Object object = constructor.newInstance(Stream.of(constructor.getParameters())
                    .map(parameter -> anyFor(Objects.requireNonNull(fields.remove(parameter.getName()))))
                    .toArray());
            for (Field field : fields.values()) {
                fill(field, object);
            }
            return object;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(type.getName(), e);
        }
    }

    /** A map that its owner made keeps its kind, and so its order. */
    @SuppressWarnings("unchecked")
    private void fill(Field field, Object owner) throws IllegalAccessException {
        field.setAccessible(true);
        if (field.get(owner) instanceof Map<?, ?> made && Modifier.isFinal(field.getModifiers())) {
            made.clear();
            ((Map<Object, Object>) made).putAll(map(field.getGenericType()));
        } else {
            field.set(owner, anyFor(field));
        }
    }

    private @Nullable Object anyFor(Field field) {
        boolean leftNull = field.getAnnotatedType().isAnnotationPresent(Nullable.class) && rng.oneIn(2);
        return leftNull ? null : any(field.getGenericType());
    }
}
