package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.bones.Origin;
import charnel.content.Catalogue;
import charnel.content.dead.Voice;
import charnel.store.upgrade.RecordCopy;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Filling patterns of speech, and the grammar of every bundled one. */
class FactsTest {
    private static final Catalogue ALL = TestContent.CATALOGUE;
    private static final List<String> PATTERNS = Stream.concat(
                    ALL.voices().all().stream()
                            .flatMap(voice -> voice.lines().stream())
                            .map(Voice.Line::text),
                    ALL.wishes().all().stream().flatMap(wish -> wish.asks().stream()))
            .toList();
    private static final Map<String, Pattern> FAULTS = Map.of(
            "a brace", Pattern.compile("[{}]"),
            "no last stop", Pattern.compile("[^.!?']$"),
            "a doubled stop", Pattern.compile("(?<!\\.)\\.\\.(?!\\.)|[!?]\\.|!!|\\?\\?|,[,.]"),
            "stray space", Pattern.compile("^ |  | [,.!?]"),
            "two articles", Pattern.compile("(?i)\\b(an?|the|my|your) (an?|the|my|their) "),
            "a before a vowel", Pattern.compile("\\b[Aa] (?!one|use|uni)[aeiouAEIOU]"),
            "an before a consonant", Pattern.compile("\\b[Aa]n (?!h)[^aeiouAEIOU]"),
            "the speaker as someone else", Pattern.compile("(?i)their own hand"));
    private static final Pattern DOUBLED_WORD = Pattern.compile("(?i)\\b(\\p{L}+) \\1\\b");

    private static Facts of(Corpse corpse, HistoryEntry... history) {
        return Facts.of(corpse.dead(history), ALL);
    }

    private static Facts everything(String name, String killer, String noun) {
        return of(
                        Corpse.named(name)
                                .killer(killer)
                                .player("Zed")
                                .god("gorm")
                                .spell("fireball", 0, 1)
                                .wielding("umbrella")
                                .heirTo(new Inherited("any", "forlorn", "elder", List.of(name), null, null, null)),
                        HistoryEntry.of(HistoryEntry.Kind.EPITAPH, "Oh well."),
                        HistoryEntry.of(HistoryEntry.Kind.KILLED, "").about(name, null))
                .with("you", name)
                .withNoun("regret", "potion of oak")
                .withNoun("your-species", noun)
                .withNoun("your-background", noun);
    }

    @Test
    void thereAreAtLeastThreeHundredPatternsAndNoTwoAlike() {
        assertThat(PATTERNS).hasSizeGreaterThanOrEqualTo(300).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Mira|an ogre|Assassin", "élodie|Big Dilys|Deep Elf", "Sam Jr.|Osk's ghost|Human",
                        "Yikes!|their own hand|Ogre",
                "Who?|poison|Troll", "$1 \\d|a terrier called by Osk's ghost|Mummy",
                        "O'Neill-Fitzwilliam III|the Death of Mira|Naga", "X|An ettin|Hunter"
            })
    void everyPatternReadsWellWithAwkwardFacts(String name, String killer, String noun) {
        Facts facts = everything(name, killer, noun);
        for (String pattern : PATTERNS) {
            String line = facts.fill(pattern).orElseThrow(() -> new AssertionError("no fact for: " + pattern));
            FAULTS.forEach((fault, sign) -> assertThat(sign.matcher(line).find())
                    .as("%s in: %s", fault, line)
                    .isFalse());
            if (pattern.startsWith("{")) {
                assertThat(line).doesNotMatch("\\p{Ll}.*");
            }
            assertThat(DOUBLED_WORD.matcher(line).results().count())
                    .as(line)
                    .isEqualTo(DOUBLED_WORD.matcher(pattern).results().count());
            assertThat(line).as("two rows of the log, with the speaker's name").hasSizeLessThanOrEqualTo(130);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{killer} came. {the-killer} left, and {killer}.|An ogre came. The ogre left, and an ogre.",
                "Oh! {weapon}? {spell}, on {place}.|Oh! Axe? Fireball, on D:5.",
                "{player} and {name}.|sam and {player}."
            })
    void aFactIsCapitalisedWhereASentenceOpensButAnAccountNever(String pattern, String line) {
        assertThat(of(Corpse.named("{player}").player("sam").weapon(5, null).spell("fireball", 0, 1))
                        .fill(pattern))
                .contains(line);
    }

    @ParameterizedTest
    @CsvSource({
        "Mira's haunt,,mira,Mira's ghost",
        "Ann of Ely's ghost,,ann,Ann of Ely's ghost",
        "the freezing fog of Mira's haunt,,mira,Mira's ghost",
        "a wolf called by Mira's ghost,,mira,Mira's ghost",
        "a spike trap sprung by a wight,wight,,the wight",
        "the poison gas of a gas trap,,,the poison gas of a gas trap"
    })
    void theKillerIsWhoeverCouldBeMadeToAnswerForIt(String killer, String monster, String ghost, String named) {
        assertThat(of(Corpse.named("Edda").killer(killer).slayer(monster, ghost, 100))
                        .fill("on {the-killer}"))
                .contains("on " + named);
    }

    @ParameterizedTest
    @CsvSource({"Ash,Ash. Ash! Ash? Ash", "Jr.,Jr. Jr.! Jr.? Jr.", "Oh!,Oh! Oh! Oh!? Oh!"})
    void aNameThatEndsInAStopIsNotGivenAnother(String name, String line) {
        assertThat(of(Corpse.named(name)).fill("{name}. {name}! {name}? {name}"))
                .contains(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"killer", "the-killer", "weapon", "spell", "god", "epitaph", "victim", "forebear"})
    void aPatternThatNeedsAMissingFactIsNotFilled(String fact) {
        assertThat(of(Corpse.named("Edda").won()).fill("{name}, {" + fact + "}"))
                .isEmpty();
        assertThat(everything("Edda", "an ogre", "Elf").fill("{name}, {" + fact + "}"))
                .isPresent();
    }

    @Test
    void aBranchOfOneFloorGoesByItsNameAndALongEpitaphIsCut() {
        Facts facts = of(
                Corpse.named("Edda").place("Hell"), HistoryEntry.of(HistoryEntry.Kind.EPITAPH, "and so ".repeat(30)));
        assertThat(facts.fill("in {place}"))
                .contains("in " + ALL.branches().get("Hell").definite());
        assertThat(facts.fill("{epitaph}").orElseThrow())
                .startsWith("'and so")
                .endsWith("'")
                .hasSizeLessThan(70);
        assertThat(Facts.holdsAny("in {place}")).isTrue();
        assertThat(Facts.holdsAny("in place")).isFalse();
    }

    @Test
    void aHeroFromAnotherGameNamesItsOwnGodAndPlace() {
        Origin origin =
                new Origin("Crawl", "0.31", "Merfolk", "Gladiator", "Okawaru", null, "a hydra", "the Shoals", 3);
        Bones bones = new RecordCopy<>(Corpse.named("Edda").god("gorm").bones())
                .with("origin", origin)
                .make();
        assertThat(Facts.of(Departed.fresh(bones), ALL).fill("I called on {god} in {place}."))
                .contains("I called on Okawaru in level 3 of the Shoals.");
    }
}
