package charnel.store.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.content.basic.Skill;
import charnel.content.basic.Stats;
import charnel.protocol.UserError;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A type that the mapper has never heard of is stored by the same rules as the game's own. */
class BindingTest {
    sealed interface Trick {
        record RollOver(int times) implements Trick {
            public RollOver {
                if (times < 0) {
                    throw new IllegalArgumentException("time runs forwards");
                }
            }
        }

        record Sit() implements Trick {}
    }

    record Dog(
            String name,
            long age,
            boolean good,
            @Nullable Integer tag,
            List<Trick> tricks,
            Set<String> toys,
            Map<Skill, Integer> skills,
            Stats stats) {
        Dog(String name) {
            this(name, 99, true, 7, List.of(), Set.of(), Map.of(), Stats.NONE);
        }

        boolean isOld() {
            return age > 9;
        }
    }

    static final class Kennel {
        final Map<String, Integer> bowls = new TreeMap<>(Map.of("spare", 1));
        final List<String> rota = new ArrayList<>();
        final String owner;
        int doors = 2;
        transient int cache = 5;

        Kennel(String owner) {
            this.owner = owner;
        }
    }

    @Test
    void whatIsAbsentOrNullIsEmpty() {
        Dog plain = new Dog("Rex", 0, false, null, List.of(), Set.of(), Map.of(), Stats.NONE);
        assertThat(read("{'name': 'Rex'}", Dog.class)).isEqualTo(plain).isNotEqualTo(new Dog("Rex"));
        assertThat(read(
                        "{'name': 'Rex', 'age': null, 'good': null, 'tag': null, 'tricks': null, 'stats': null}",
                        Dog.class))
                .isEqualTo(plain);
    }

    @Test
    void aRecordIsWrittenByItsFieldsAndReadUnmodifiable() {
        Dog dog = read(
                "{'name': 'Rex', 'tricks': [{'times': 2, 'type': 'Roll Over'}, {'type': 'sit'}], 'skills': {'Fire Magic': 1}}",
                Dog.class);
        assertThat(dog.isOld()).isFalse();
        assertThat(dog.tricks()).isUnmodifiable();
        assertThat(dog.skills()).isUnmodifiable();
        assertThat(stored(dog))
                .isEqualTo(
                        "{'name':'Rex','age':0,'good':false,'tricks':[{'type':'roll-over','times':2},{'type':'sit'}],"
                                + "'toys':[],'skills':{'fire-magic':1},'stats':{}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'owner': 'Jo', 'bowls': {'c': 3, 'a': 1}, 'doors': null}
            {'bowls': {'c': 3, 'a': 1}, 'rota': null, 'owner': 'Jo'}
            """)
    void aClassKeepsItsOwnCollectionsAndInitialValues(String json) {
        Kennel kennel = read(json, Kennel.class);
        kennel.bowls.put("b", 2);
        kennel.rota.add("Al");
        assertThat(kennel.cache).isEqualTo(5);
        assertThat(stored(kennel)).isEqualTo("{'bowls':{'a':1,'b':2,'c':3},'rota':['Al'],'owner':'Jo','doors':2}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                          | name: is missing
            {'name': null}                              | name: is missing
            {'nane': 'a'}                               | nane: is no known field; try name, age
            {'name': 'a', 'old': true}                  | old: is no known field
            {'name': 'a', 'toys': 'ball'}               | toys: must be a list, not "ball"
            {'name': 'a', 'toys': ''}                   | toys: must be a list, not ""
            {'name': 'a', 'toys': [null]}               | toys[0]: must be text, not null
            {'name': 'a', 'stats': []}                  | stats: must be an object, not a list
            {'name': 'a', 'tricks': [7]}                | tricks[0]: must be an object, not 7
            {'name': 'a', 'tricks': [{}]}               | tricks[0].type: is missing
            {'name': 'a', 'tricks': [{'type': 'beg'}]}  | tricks[0].type: "beg" is no known trick; try roll-over, sit
            {'name': 'a', 'tricks': [{'type': 'roll-over', 'times': -1}]} | tricks[0]: is impossible: time runs forwards
            {'name': 'a', 'skills': {'Fighting': 1, 'fighting': 2}}       | skills.fighting: is given twice
            """)
    void aFaultIsNamedInPlainWords(String json, String message) {
        assertThatThrownBy(() -> read(json, Dog.class))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("dog.json:1: " + message);
    }

    @Test
    void outputEscapesWhatCouldCommandATerminal() {
        Map<String, String> report = Map.of("\u0085", "\u009b2J \u202e \u007f \u001b \ud83d\udc80 Zo\u00eb");
        String escaped = "\"\\u009B2J \\u202E \\u007F \\u001B \\uD83D\\uDC80 Zo\u00eb\"";
        assertThat(Json.line(report)).isEqualTo("{\"\\u0085\":" + escaped + "}");
        assertThat(Json.pretty(report)).isEqualTo("{\n  \"\\u0085\": " + escaped + "\n}");
    }

    private static <T> T read(String json, Class<T> type) {
        return new Document("dog.json", json.replace('\'', '"').getBytes(StandardCharsets.UTF_8))
                .read(tree -> Decoder.STRICT.read(tree, type));
    }

    private static String stored(Object value) {
        return new String(Json.compact(Encoder.STORED.write(value)), StandardCharsets.UTF_8).replace('"', '\'');
    }
}
