package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import charnel.content.basic.Skill;
import charnel.content.dead.Bequest;
import charnel.content.dead.Style;
import charnel.text.Ids;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each part of a life gives a bundled bequest, and any bones offer a full choice. */
class BequestOffersTest {
    private static final Catalogue ALL = TestContent.CATALOGUE;
    private static final int SEEDS = 40;

    static Stream<String> species() {
        return ids(ALL.species());
    }

    static Stream<String> gods() {
        return ids(ALL.gods());
    }

    static Stream<Skill> weaponSkills() {
        return ALL.items().all().stream()
                .flatMap(kind -> Stream.ofNullable(kind.weapon()))
                .map(ItemKind.Weapon::skill)
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("species")
    void aSpeciesGivesItsBlood(String id) {
        assertOffersAll(Corpse.named("Mira").species(id), Bequest.Kind.BLOOD, id);
    }

    @ParameterizedTest
    @MethodSource("gods")
    void aGodGivesItsFaith(String id) {
        assertOffersAll(Corpse.named("Mira").god(id), Bequest.Kind.FAITH, id);
    }

    @ParameterizedTest
    @MethodSource("weaponSkills")
    void aWeaponGivesTheHeirloomsOfItsSkill(Skill skill) {
        assertOffersAll(Corpse.named("Mira").weapon("old thing", 8, skill.id()), Bequest.Kind.HEIRLOOM, skill.id());
    }

    @Test
    void bareHandsGiveAnHeirloomToo() {
        assertOffersAll(Corpse.named("Mira"), Bequest.Kind.HEIRLOOM, Skill.UNARMED_COMBAT.id());
    }

    @Test
    void everyDangerStyleAndSchoolHasABequestOfItsOwn() {
        assertThat(sources(Bequest.Kind.LESSON))
                .containsAll(Arrays.stream(Bequest.Danger.values()).map(Ids::of).toList());
        assertThat(sources(Bequest.Kind.SHADE))
                .containsAll(Arrays.stream(Style.values()).map(Style::id).toList());
        assertThat(sources(Bequest.Kind.SPELL))
                .containsAll(ALL.spells().all().stream()
                        .map(spell ->
                                spell.schools().get(spell.schools().size() - 1).id())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"human", "unheard-of"})
    void bonesWithNoWeaponSkillSpellOrGodOfferThreeOfDifferentKinds(String species) {
        for (int seed = 0; seed < SEEDS; seed++) {
            assertThat(offers(Corpse.named("Mira")
                            .species(species)
                            .xl(1)
                            .seed(seed)
                            .bones()))
                    .extracting(Bequest::kind)
                    .hasSize(3)
                    .doesNotHaveDuplicates();
        }
    }

    /** Over many deaths, what is offered of one kind is all that this source has, and nothing else. */
    private static void assertOffersAll(Corpse corpse, Bequest.Kind kind, String source) {
        assertThat(IntStream.range(0, SEEDS)
                        .mapToObj(seed -> offers(corpse.seed(seed).bones()))
                        .flatMap(List::stream)
                        .filter(bequest -> bequest.kind() == kind))
                .isNotEmpty()
                .hasSameElementsAs(ALL.bequests().all().stream()
                        .filter(bequest -> bequest.of().contains(source))
                        .toList());
    }

    private static List<Bequest> offers(Bones bones) {
        GhostFactory factory = new GhostFactory(ALL);
        return factory.bequests(bones, factory.build(bones, false)).stream()
                .map(offer -> ALL.bequests().get(offer.bequest()))
                .toList();
    }

    private static Stream<String> sources(Bequest.Kind kind) {
        return ALL.bequests().all().stream()
                .filter(bequest -> bequest.kind() == kind)
                .flatMap(bequest -> bequest.of().stream());
    }

    private static Stream<String> ids(Index<?> index) {
        return index.all().stream().map(Definition::id);
    }
}
