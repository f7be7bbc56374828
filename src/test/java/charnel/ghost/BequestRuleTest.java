package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import charnel.TestContent;
import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.content.basic.Index;
import charnel.content.dead.Bequest;
import charnel.store.upgrade.RecordCopy;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BequestRuleTest {
    private static final Catalogue ALL = TestContent.CATALOGUE;

    private static List<Inherited> offers(Corpse corpse) {
        return new GhostFactory(ALL).bequests(corpse.bones(), corpse.ghost());
    }

    private static Bequest bequest(Inherited offer) {
        return ALL.bequests().get(offer.bequest());
    }

    /** All of one kind that such a life offers, over many seeds. */
    private static List<Inherited> everOffered(Corpse corpse, Bequest.Kind kind) {
        return LongStream.range(0, 20)
                .boxed()
                .flatMap(seed -> offers(corpse.seed(seed)).stream())
                .filter(offer -> bequest(offer).kind() == kind)
                .distinct()
                .toList();
    }

    private static Corpse full() {
        return Corpse.named("Edda")
                .species("naga")
                .god("gorm")
                .killer("a fire dragon")
                .weapon(11, "flaming")
                .spell("fireball", 0, 3)
                .spell("blink", 0, 8)
                .spell("no-such-spell", 0, 99)
                .temperament(Temperament.MOANING);
    }

    private static Inherited held(Bequest.Kind kind, String spell, String item, String brand, String... line) {
        String id = ALL.bequests().all().stream()
                .filter(bequest -> bequest.kind() == kind)
                .findFirst()
                .orElseThrow()
                .id();
        return new Inherited(id, "violent", "elder", List.of(line), spell, item, brand);
    }

    @Test
    void theBarestBonesOfferThreeOfUnlikeKinds() {
        Corpse bare = Corpse.named("Edda").species("gnome").background("jester").killer("old age");
        for (long seed = 0; seed < 20; seed++) {
            assertThat(offers(bare.seed(seed)))
                    .extracting(offer -> bequest(offer).kind())
                    .hasSize(3)
                    .doesNotHaveDuplicates()
                    .doesNotContain(Bequest.Kind.SPELL, Bequest.Kind.FAITH);
        }
    }

    @ParameterizedTest
    @CsvSource({"BLOOD,naga", "FAITH,gorm", "HEIRLOOM,axes", "LESSON,fire", "SHADE,brawler"})
    void eachKindComesFromItsPartOfTheLifeWithTheBurdenOfItsTemperament(Bequest.Kind kind, String source) {
        assertThat(everOffered(full(), kind)).isNotEmpty().allSatisfy(offer -> {
            assertThat(bequest(offer).of()).contains(source);
            assertThat(offer)
                    .extracting(Inherited::burden, Inherited::from, Inherited::line, Inherited::spell)
                    .containsExactly("moaning", "edda", List.of("Edda"), null);
            assertThat(offer.item() != null).isEqualTo(kind == Bequest.Kind.HEIRLOOM);
            assertThat(offer.brand() != null).isEqualTo(kind == Bequest.Kind.HEIRLOOM);
        });
    }

    @Test
    void theSpellIsTheMostCastAndOfEqualsTheHighest() {
        assertThat(everOffered(full(), Bequest.Kind.SPELL))
                .extracting(Inherited::spell)
                .containsOnly("blink");
        assertThat(everOffered(full().spell("pyre", 0, 8).spell("magic-dart", 0, 8), Bequest.Kind.SPELL))
                .extracting(Inherited::spell)
                .containsOnly("pyre");
    }

    @Test
    void theHeirloomIsItsWeaponOrItsBareHands() {
        assertThat(everOffered(full(), Bequest.Kind.HEIRLOOM))
                .extracting(Inherited::item, Inherited::brand)
                .containsOnly(tuple("war-axe", "flaming"));
        assertThat(everOffered(Corpse.named("Edda"), Bequest.Kind.HEIRLOOM))
                .isNotEmpty()
                .allMatch(offer -> offer.item() == null && bequest(offer).of().contains("unarmed-combat"));
    }

    @Test
    void theLongestLineIsHandedOnFirstUnderTheGiversOwnBurden() {
        Inherited sword = held(Bequest.Kind.HEIRLOOM, null, "sabre", "holy", "Ann", "Bea");
        Corpse heir = full().heirTo(held(Bequest.Kind.BLOOD, null, null, null, "Cy"), sword);
        for (long seed = 0; seed < 10; seed++) {
            assertThat(offers(heir.seed(seed)))
                    .startsWith(new Inherited(
                            sword.bequest(), "moaning", "edda", List.of("Ann", "Bea", "Edda"), null, "sabre", "holy"))
                    .extracting(offer -> bequest(offer).kind())
                    .hasSize(3)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void whatTheGameDoesNotKnowIsNotHandedOn() {
        Inherited unknown = new Inherited("no-such-bequest", "violent", "elder", List.of("Ann"), null, null, null);
        assertThat(offers(full().heirTo(unknown, held(Bequest.Kind.SPELL, "no-such-spell", null, null, "Ann"))))
                .isEqualTo(offers(full()));
        assertThat(offers(full().heirTo(held(Bequest.Kind.SPELL, "fireball", "helmet", "no-such-brand", "Ann")))
                        .get(0))
                .extracting(Inherited::spell, Inherited::item, Inherited::brand)
                .containsExactly("fireball", null, null);
    }

    @Test
    void aSpellsBequestIsOfItsLastSchool() {
        assertThat(everOffered(Corpse.named("Edda").spell("fireball", 0, 1), Bequest.Kind.SPELL))
                .isNotEmpty()
                .allMatch(offer -> bequest(offer).of().contains("fire-magic"));
    }

    @Test
    void aSourceWithNoBequestOfItsOwnGivesOnlyOneThatSuitsAny() {
        List<Bequest> ofOtherSchools = ALL.bequests().all().stream()
                .filter(bequest ->
                        bequest.kind() == Bequest.Kind.SPELL && !bequest.of().contains("translocations"))
                .toList();
        Catalogue changed = new RecordCopy<>(ALL)
                .with("bequests", new Index<>(ofOtherSchools))
                .make();
        assertThat(new GhostFactory(changed).bequests(full().bones(), full().ghost()))
                .extracting(Inherited::bequest)
                .containsExactly("remembered-word");
    }

    @Test
    void anHeirloomThatIsNoWeaponIsHandedOnWithoutIt() {
        assertThat(offers(full().heirTo(held(Bequest.Kind.HEIRLOOM, null, "helmet", "holy", "Ann")))
                        .get(0))
                .extracting(Inherited::item, Inherited::brand)
                .containsOnlyNulls();
    }

    @Test
    void aFullLineKeepsItsFounderAndForgetsTheNext() {
        String[] line = IntStream.range(0, Inherited.LONGEST_LINE)
                .mapToObj(place -> "Heir " + place)
                .toArray(String[]::new);
        assertThat(offers(full().heirTo(held(Bequest.Kind.BLOOD, null, null, null, line)))
                        .get(0)
                        .line())
                .hasSize(Inherited.LONGEST_LINE)
                .startsWith("Heir 0", "Heir 2")
                .endsWith("Edda");
    }
}
