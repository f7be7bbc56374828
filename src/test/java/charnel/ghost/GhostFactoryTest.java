package charnel.ghost;

import static charnel.ghost.Rolls.percentOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.chance.Dice;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.ghost.SpellRoll.Verdict;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GhostFactoryTest {
    private static final GhostFactory FACTORY = new GhostFactory(TestContent.CATALOGUE);

    @Test
    void theBodyIsTheHerosOwn() {
        Ghost ghost = Corpse.named("Edda")
                .xl(14)
                .body(97, 16, 11)
                .resists(1, -1, 2)
                .seeingInvisible()
                .ghost();
        assertThat(List.of(ghost.hitDice(), ghost.maxHp(), ghost.ac(), ghost.ev()))
                .containsExactly(14, 97, 16, 11);
        MonsterKind body = GhostBody.of(ghost);
        assertThat(body.name()).isEqualTo("Edda's ghost");
        assertThat(body.stats().asMap()).doesNotContainKeys(Stat.SPEED, Stat.MOVE_DELAY, Stat.NO_HEALING);
        assertThat(body.stats().asMap())
                .containsAllEntriesOf(Map.of(
                        Stat.AC,
                        16,
                        Stat.EV,
                        11,
                        Stat.RESIST_FIRE,
                        1,
                        Stat.RESIST_COLD,
                        -1,
                        Stat.RESIST_ELECTRICITY,
                        2,
                        Stat.SEES_INVISIBLE,
                        1,
                        Stat.UNDEAD,
                        1,
                        Stat.INSUBSTANTIAL,
                        1,
                        Stat.OPENS_DOORS,
                        1));
        assertThat(GhostBody.of(Corpse.named("Edda").ghost()).stats().has(Stat.SEES_INVISIBLE))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1,44,4", "14,96,11", "27,148,17"})
    void accuracyAndSpellPowerGrowWithHitDice(int xl, int accuracy, int spellPower) {
        assertThat(GhostBody.of(Corpse.named("Edda").xl(xl).ghost()).stats().asMap())
                .containsEntry(Stat.ACCURACY, accuracy)
                .containsEntry(Stat.SPELL_POWER, spellPower);
    }

    @ParameterizedTest
    @CsvSource({
        "1,weakling",
        "3,weakling",
        "4,amateur",
        "6,amateur",
        "7,novice",
        "10,novice",
        "11,journeyman",
        "15,journeyman",
        "16,adept",
        "21,adept",
        "22,veteran",
        "25,veteran",
        "26,master",
        "27,legendary"
    })
    void theAdjectiveChangesAtEachBoundary(int xl, String adjective) {
        assertThat(Corpse.named("Edda").xl(xl).ghost().adjective().id()).isEqualTo(adjective);
    }

    @ParameterizedTest
    @CsvSource({"4,0,0,3,4", "7,3,4,7,8", "7,4,4,8,11", "13,12,10,19,29", "18,27,0,52,50", "18,27,27,30,50"})
    void armedDamageRoundsDownAtEachStep(int base, int skill, int fighting, int strength, int damage) {
        assertThat(Corpse.named("Edda")
                        .weapon(base, null)
                        .skill("axes", skill)
                        .skill("unarmed-combat", 20)
                        .skill("fighting", fighting)
                        .strength(strength)
                        .ghost()
                        .damage())
                .isEqualTo(damage);
    }

    @ParameterizedTest
    @CsvSource({"human,14", "ghoul,14", "no-such-species,14", "troll,24"})
    void onlyATrollAddsItsLevelToBareHands(String species, int damage) {
        assertThat(Corpse.named("Edda")
                        .species(species)
                        .xl(9)
                        .skill("unarmed-combat", 6)
                        .skill("fighting", 6)
                        .strength(11)
                        .ghost()
                        .damage())
                .isEqualTo(damage);
    }

    @Test
    void theWorkingShowsEachStepAndTheLimitOnlyWhenItBites() {
        Corpse troll = Corpse.named("Edda")
                .species("troll")
                .xl(27)
                .skill("unarmed-combat", 9)
                .skill("fighting", 6)
                .strength(11);
        assertThat(troll.ghost().working().damage())
                .containsExactly(
                        new Ghost.Step("Unarmed Combat 9, claws at XL 27", "4 + 9 + 27", 40),
                        new Ghost.Step("Fighting 6", "40 * (30 + 6) / 30", 48),
                        new Ghost.Step("Strength 11", "48 + 11 / 4", 50));
        assertThat(troll.strength(12).ghost().working().damage())
                .last()
                .isEqualTo(new Ghost.Step("the limit", "at most 50", 50));
    }

    @Test
    void itsBlowsCarryABrandThatTheGameKnows() {
        assertThat(Corpse.named("Edda").weapon(8, "flaming").ghost().brand()).isEqualTo("flaming");
        assertThat(Corpse.named("Edda").weapon(8, "no-such-brand").ghost().brand())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"0,100,0", "10,64,2.5", "20,36,2.5", "40,4,1", "50,0,0", "100,0,0"})
    void aSpellIsKeptByTheSquareOfItsMastery(int failure, double percent, double margin) {
        assertThat(percentOf(
                        Corpse.named("Edda").spell("magic-dart", failure, 0),
                        ghost -> ghost.spells().contains("magic-dart")))
                .isCloseTo(percent, within(margin));
    }

    @Test
    void aRollThatEqualsTheChancePasses() {
        List<SpellRoll> rolls = LongStream.range(0, 20_000)
                .mapToObj(seed -> Corpse.named("Edda")
                        .seed(seed)
                        .spell("magic-dart", 49, 0)
                        .ghost()
                        .working()
                        .spells()
                        .get(0))
                .toList();
        assertThat(rolls)
                .anyMatch(roll -> roll.roll() == 1)
                .allMatch(roll -> (roll.verdict() == Verdict.KEPT) == (roll.roll() == 1));
    }

    @ParameterizedTest
    @CsvSource({
        "controlled-blink,KEPT,blink",
        "dragons-call,KEPT,summon-dragon",
        "swiftness,KEPT,sprint",
        "apportation,NO_MONSTER_VERSION,",
        "conjure-flame,BARRED,",
        "no-such-spell,UNKNOWN,"
    })
    void someSpellsChangeOrAreLost(String known, Verdict verdict, String becomes) {
        Ghost ghost = Corpse.named("Edda").spell(known, 0, 0).ghost();
        assertThat(ghost.working().spells()).extracting(SpellRoll::verdict).containsExactly(verdict);
        assertThat(ghost.spells()).isEqualTo(Stream.ofNullable(becomes).toList());
    }

    @Test
    void aChangedSpellGoesByTheOriginalsRollAndIsHadOnce() {
        assertThat(Corpse.named("Edda").spell("controlled-blink", 50, 0).ghost().spells())
                .isEmpty();
        assertThat(Corpse.named("Edda")
                        .spell("blink", 0, 0)
                        .spell("controlled-blink", 0, 0)
                        .ghost()
                        .spells())
                .containsExactly("blink");
    }

    @Test
    void eachSpellHasARollOfItsOwn() {
        assertThat(percentOf(
                        Corpse.named("Edda").spell("magic-dart", 20, 0).spell("blink", 20, 0),
                        ghost -> ghost.spells().size() == 2))
                .isCloseTo(36 * 0.36, within(2.0));
    }

    @Test
    void itFavoursWhatTheHeroCastMost() {
        MonsterKind body = GhostBody.of(Corpse.named("Edda")
                .spell("magic-dart", 0, 90)
                .spell("controlled-blink", 0, 30)
                .spell("fireball", 0, 0)
                .ghost());
        assertThat(Stream.of("magic-dart", "blink", "fireball")
                        .map(spell -> Collections.frequency(body.talents(), spell)))
                .containsExactly(4, 2, 1);
    }

    @ParameterizedTest
    @CsvSource({"draconian,7,90,1.5", "draconian,6,0,0", "human,27,0,0"})
    void mostGrownDraconiansBreathe(String species, int xl, double percent, double margin) {
        assertThat(percentOf(Corpse.named("Edda").species(species).xl(xl), ghost -> ghost.breath() != null))
                .isCloseTo(percent, within(margin));
    }

    @Test
    void breathGrowsWithHitDiceAndPassesOnARollOfNinety() {
        List<Ghost> ghosts = LongStream.range(0, 1000)
                .mapToObj(seed -> Corpse.named("Edda")
                        .seed(seed)
                        .species("draconian")
                        .xl(11)
                        .ghost())
                .toList();
        assertThat(ghosts)
                .filteredOn(ghost -> ghost.working().breath().endsWith("rolled 91"))
                .isNotEmpty()
                .allMatch(ghost -> ghost.breath() == null);
        assertThat(ghosts)
                .filteredOn(ghost -> ghost.working().breath().endsWith("rolled 90"))
                .isNotEmpty()
                .allSatisfy(ghost -> {
                    assertThat(ghost.breath()).isEqualTo(new Ghost.Breath("bolt-of-draining", Dice.parse("3d22"), 30));
                    assertThat(GhostBody.of(ghost).talents()).contains("bolt-of-draining");
                });
    }

    @Test
    void aGhostAndItsHauntAreNamedForTheHeroAndTheTemperament() {
        Ghost ghost = Corpse.named("Edda").mood("melancholy").ghost();
        assertThat(List.of(
                        ghost.title(), ghost.hauntTitle(), ghost.temperament().title()))
                .containsExactly("Edda's ghost", "Edda's haunt", "Moaning Spirit");
    }

    @Test
    void aBodyAsKnownHasOnlyTheBrandAndSpellsThatWereShown() {
        MonsterKind body = GhostBody.of(Corpse.named("Edda")
                .weapon(8, "flaming")
                .spell("blink", 0, 0)
                .spell("fireball", 0, 0)
                .ghost());
        MonsterKind seenToCast = GhostBody.asKnown(body, List.of("blink"));
        MonsterKind seenToHit = GhostBody.asKnown(body, List.of("flaming"));
        assertThat(seenToCast.talents()).containsExactly("blink");
        assertThat(seenToCast.attacks().get(0).brand()).isNull();
        assertThat(seenToHit.talents()).isEmpty();
        assertThat(seenToHit.attacks()).isEqualTo(body.attacks());
    }

    @Test
    void aKeeperHasTheBetterOfTheWinnerAndTheBundledOneInEverything() {
        Bones weak =
                Corpse.named("Edda").xl(20).body(100, 5, 6).spell("blink", 0, 1).bones();
        Bones strong = Corpse.named("Osk")
                .species("draconian")
                .xl(27)
                .body(300, 30, 20)
                .resists(1, 2, 3)
                .seeingInvisible()
                .weapon(18, "holy")
                .spell("fireball", 0, 1)
                .spell("blink", 0, 1)
                .bones();
        for (Ghost keeper : List.of(FACTORY.keeper(weak, strong), FACTORY.keeper(strong, weak))) {
            assertThat(keeper)
                    .usingRecursiveComparison()
                    .ignoringCollectionOrder()
                    .ignoringFields("name", "working", "manner")
                    .isEqualTo(FACTORY.build(strong, false));
        }
        assertThat(FACTORY.keeper(weak, strong).name()).isEqualTo("Edda");
        assertThat(FACTORY.keeper(weak, weak).seesInvisible()).isFalse();
    }
}
