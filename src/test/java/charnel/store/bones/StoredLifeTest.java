package charnel.store.bones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.TestContent;
import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.ghost.GhostFactory;
import charnel.ghost.Killer;
import charnel.ghost.Renown;
import charnel.store.Samples;
import charnel.store.Store;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What bones and histories say of a life is read as warily as the rest, and reaches a game whole. */
class StoredLifeTest {
    private static final GhostFactory FACTORY = new GhostFactory(TestContent.CATALOGUE);
    private static final String LIVED = Samples.edited("\"dump\"", """
            "life": {"stars": 4, "habits": {"attack-spells": 12}, "slayer": {"monster": "wight", "hpPercent": 100},
              "bequests": [{"bequest": "echoing-word", "burden": "forlorn", "from": "", "line": ["Eld"], "spell": "magic-dart"}]},
            "dump\"""");

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            attack-spells      | attackSpells
            attack-spells      | Attack Spells
            echoing-word       | Echoing Word
            forlorn            | FORLORN
            "wight", "hpPercent": 100 | "Wight"
            "from": "",        | ``
            "stars": 4         | "stars": "4", "hat": 1
            """)
    void otherSpellingsGiveTheSameLife(String clean, String typed) {
        assertThat(LIVED).contains(clean);
        assertThat(Samples.read(LIVED.replace(clean, typed)).life())
                .isEqualTo(Samples.read(LIVED).lived());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "stars": 4       | "stars": 7           | life.stars: must be from 0 to 6, not 7
            -spells": 12     | -spells": -1         | life.habits.attack-spells: must be from 0 to
            "hpPercent": 100 | "hpPercent": 101     | life.slayer.hpPercent: must be from 0 to 100
            "hpPercent": 100 | "bones": "../x"      | life.slayer.bones: must be 1 to 64 letters
            ["Eld"]          | ["Eld", " "]         | life.bequests[0].line: has a blank name
            "burden": "forlorn", | ``               | life.bequests[0].burden: is missing
            """)
    void aFaultInALifeIsNamed(String clean, String typed, String message) {
        assertThatThrownBy(() -> Samples.read(LIVED.replace(clean, typed))).hasMessageContaining(message);
    }

    @Test
    void aLineAtItsLimitIsHandedOnWithinIt() {
        String names = IntStream.range(1, Inherited.LONGEST_LINE)
                .mapToObj(heir -> ", \"Heir " + heir + "\"")
                .collect(Collectors.joining());
        assertThat(firstOffer(LIVED.replace("\"Eld\"", "\"Eld\"" + names)).line())
                .hasSize(Inherited.LONGEST_LINE)
                .startsWith("Eld", "Heir 2")
                .endsWith("Osw\u00e9");
        assertThatThrownBy(() -> Samples.read(LIVED.replace("\"Eld\"", "\"Eld\", \"Em\"" + names)))
                .hasMessageContaining("line: has 41 entries, over the limit of 40");
    }

    @Test
    void aBequestHandsOnNothingThatItsKindDoesNotGive() {
        Inherited offer = firstOffer(LIVED.replace("\"echoing-word\"", "\"shade-in-wait\", \"item\": \"dagger\""));
        assertThat(Arrays.asList(offer.bequest(), offer.spell(), offer.item()))
                .containsExactly("shade-in-wait", null, null);
    }

    @Test
    void theHeirloomOfTheLongestNameCanBeCarriedToTheGrave() {
        String artefact = new Inherited("", "", "", List.of("N".repeat(BonesCheck.LONGEST_NAME)), null, null, null)
                .artefactName();
        assertThat(Samples.read(Samples.edited("\"plus\": 2", "\"artefact\": \"" + artefact + "\""))
                        .belongings())
                .extracting(Belonging::artefact)
                .containsExactly(artefact);
    }

    @Test
    void theCheckTellsOfAnUnknownBequest() {
        Path file = Samples.plant(root.resolve("a.json"), LIVED.replace("echoing-word", "third-eye"));
        assertThat(Samples.store(root).check().of(List.of(file)).skipped())
                .anyMatch(problem -> problem.message().contains("\"third-eye\" is no known bequest"));
    }

    @Test
    void bulkyBonesWithALongHistoryKeepTheirWishesTitleAndRegrets() {
        Store store = Samples.store(root);
        String junk = ("{\"item\": \"dagger\", \"name\": \"" + "x".repeat(500) + "\"},").repeat(190);
        Path file = Samples.plant(
                store.home().bones().resolve("a.json"),
                Samples.edited(
                        "\"hp\": 7,",
                        "\"hp\": 1,",
                        "\"belongings\": [",
                        "\"belongings\": [" + junk + "{\"item\": \"potion-of-curing\"},"));
        store.bonesWriter()
                .record(
                        Samples.ID,
                        IntStream.range(0, 150)
                                .mapToObj(game -> HistoryEntry.of(HistoryEntry.Kind.KILLED, "Game " + game)
                                        .about("Hero " + game, game < 3 ? "Potion of Haste" : null))
                                .toList());
        Departed whole = store.bones().read(file).departed();
        Departed handed = store.source()
                .read(BonesSource.Shelf.HAUNTING, "D-5", Samples.ID)
                .orElseThrow();
        assertThat(handed.bones().level()).isNull();
        assertThat(FACTORY.wishes(handed.bones())).isEqualTo(FACTORY.wishes(whole.bones()));
        assertThat(Killer.of(handed.bones(), TestContent.CATALOGUE))
                .isEqualTo(Killer.of(whole.bones(), TestContent.CATALOGUE));
        assertThat(FACTORY.build(handed).manner())
                .isEqualTo(FACTORY.build(whole).manner());
        assertThat(FACTORY.build(handed).manner().regretIds()).startsWith("potion-of-curing", "potion-of-haste");
        Renown renown = Renown.of(handed, TestContent.CATALOGUE);
        assertThat(renown.title())
                .isEqualTo(Renown.of(whole, TestContent.CATALOGUE).title());
        assertThat(renown.victims()).hasSize(103).startsWith("Hero 0").endsWith("Hero 149");
    }

    private static Inherited firstOffer(String json) {
        Bones bones = Samples.read(json);
        return FACTORY.bequests(bones, FACTORY.build(bones, false)).get(0);
    }
}
