package charnel.content.check;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.basic.Stat;
import charnel.content.dead.HauntKind;
import charnel.content.power.Effect;
import charnel.ghost.Temperament;
import charnel.text.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentCheckTest {
    private static final String BEAST = "'glyph':'q','colour':'red','hitDice':1,'hp':1,'tactics':'charge'";

    @Test
    void theBundledContentIsSound() {
        assertThat(ContentCheck.of(TestContent.CATALOGUE)).isEmpty();
    }

    @ParameterizedTest(name = "{0} {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            monsters     | BEAST,'id':'rat'                                                    | /id                      | earlier entry
            monsters     | BEAST,'id':'Big Rat'                                                | /id                      | lower case
            monsters     | BEAST,'talents':['sneeze'],'talentChance':9                         | /talents/0               | "sneeze"
            monsters     | BEAST,'talents':['apportation'],'talentChance':9                    | /talents/0               | no monster version
            monsters     | BEAST,'talents':['blink']                                           | /talentChance            | from 1 to 100
            monsters     | BEAST,'stats':{'speed':-10}                                         | /stats/speed             | not -10
            monsters     | BEAST,'band':[{'monster':'gehenna-lord','count':'1'}]               | /band/0/monster          | unique
            monsters     | BEAST,'habitats':[{'branch':'Orc','from':1,'to':3,'frequency':1}]   | /habitats/0/to           | from 1 to 2
            monsters     | BEAST,'attacks':[{'verb':'x','damage':1,'effects':[{'type':'strike'}]}] | /attacks/0/effects/0 | never end
            monsters     | BEAST,'says':['{victim} screams.']                                  | /says/0                  | may hold only
            monsters     | 'glyph':'W','colour':'red','hitDice':1,'hp':1,'tactics':'charge'    | /glyph                   | kept for ghosts
            items        | 'category':'ring','colour':'red'                                    | /slot                    | finger
            items        | 'category':'weapon','colour':'red','slot':'weapon'                  | /weapon                  | is needed
            items        | 'category':'book','colour':'red','spells':['zap']                   | /spells/0                | "zap"
            items        | 'category':'key','colour':'red','frequency':1                       | /frequency               | never found
            items        | 'category':'tool','colour':'red','power':{'shape':'self'}           | /power/effects           | empty
            clouds       | 'colour':'red','effects':[{'type':'afflict','status':'x','turns':'1'}] | /effects/0/status     | no status
            clouds       | 'colour':'red','effects':[{'type':'reshape','terrain':'lava'}]      | /effects/0/terrain       | must be floor
            statuses     | 'starts':'a','ends':'b','atEnd':[{'type':'afflict','status':'novelty','turns':'1'}] | ``       | never end
            abilities    | 'id':'blink','message':'a','power':{'shape':'self','effects':[{'type':'blink'}]} | /id         | id of a spell
            species      | 'aptitudes':{'axes':-5}                                             | /aptitudes/axes          | not -5
            backgrounds  | 'titles':['a'],'recommended':['human'],'kit':[{'item':'spoon'}]     | /kit/0/item              | "spoon"
            gods         | 'title':'a','colour':'red','boons':[{'at':7,'message':'a'}]         | /boons/0/at              | from 0 to 6
            haunts       | 'roaming':'hunts','rises':'a','acts':[{'id':'a','message':'a','frequency':1}] | /id            | no temperament
            ghost-vaults | 'rows':['####','#W!=','### ']                                       | /rows/1                  | leaks at column 3
            ghost-vaults | 'rows':['####','#W!#','####']                                       | /rows                    | one way in
            ghost-vaults | 'rows':['####','#W.=','####']                                       | /rows                    | loot
            ghost-vaults | 'rows':['####','#.!=','####']                                       | /rows                    | must have a W
            set-pieces   | 'rows':['.','Q']                                                    | /rows/1                  | "Q"
            set-pieces   | 'rows':['e'],'legend':[{'glyph':'e','monster':'storm-eel'}]         | /legend/0/terrain        | cannot stand
            set-pieces   | 'rows':['.'],'sites':[{'branch':'Moon'}]                            | /sites/0/branch          | "Moon"
            """)
    void aFaultIsFoundWhereItIs(String file, String fields, String pointer, String message) {
        String json = "{" + fields.replace("BEAST", BEAST).replace('\'', '"') + "}";

        assertThat(ContentCheck.of(Amended.with(file + ".json", json)))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.file()).isEqualTo(file + ".json");
                    assertThat(problem.pointer()).matches("/\\d+" + pointer);
                    assertThat(problem.message()).contains(message);
                });
    }

    @Test
    void aNewBranchNeedsAWayInAPlanAndMonsters() {
        String attic = """
                {"id": "Attic", "role": "ordinary", "danger": [3], "wallColour": "red", "floorColour": "red", "arrival": "Dust.",
                 "design": {"monsters": "3", "items": "0", "gold": "0", "traps": "0", "setPieces": "0"}}""";

        assertThat(ContentCheck.of(Amended.with("branches.json", attic)))
                .extracting(problem -> problem.pointer().replaceFirst("/\\d+", ""))
                .containsExactly("/entrance", "/design/plans", "/design/monsters");
    }

    @Test
    void checkedTemperamentsAreThoseThatGhostsHave() {
        assertThat(Arrays.stream(Temperament.values()).map(Temperament::id))
                .containsExactlyElementsOf(HauntKind.TEMPERAMENTS);
    }

    @Test
    void theExamplesInTheManualAreSound() throws IOException {
        Pattern example = Pattern.compile("### [^\\n]*`([a-z-]+\\.json)`.*?```json\\n(.*?)```", Pattern.DOTALL);

        assertThat(example.matcher(Files.readString(Path.of("docs/content.md"))).results())
                .hasSize(4)
                .allSatisfy(match -> assertThat(ContentCheck.of(Amended.with(match.group(1), match.group(2))))
                        .isEmpty());
    }

    @Test
    void theManualNamesEveryEffectAndStat() throws IOException {
        Stream<String> effects = Arrays.stream(Effect.class.getPermittedSubclasses())
                .map(type ->
                        type.getSimpleName().replaceAll("(?<=.)([A-Z])", "-$1").toLowerCase(Locale.ROOT));
        List<String> names = Stream.concat(effects, Arrays.stream(Stat.values()).map(Ids::of))
                .map(id -> "`" + id + "`")
                .toList();

        assertThat(Files.readString(Path.of("docs/content.md"))).contains(names);
    }
}
