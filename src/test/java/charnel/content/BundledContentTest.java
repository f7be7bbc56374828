package charnel.content;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import charnel.content.basic.ItemCategory;
import charnel.content.creature.Background;
import charnel.content.creature.Boon;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.Species;
import charnel.content.dead.Bequest;
import charnel.content.dead.Burden;
import charnel.content.dead.HauntKind;
import charnel.content.floor.Branch;
import charnel.content.power.Ability;
import charnel.content.power.Brand;
import charnel.content.power.Effect;
import charnel.content.power.Spell;
import charnel.content.power.Trigger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The breadth of the bundled content, and that none of it is out of a player's reach. */
class BundledContentTest {
    private static final Catalogue ALL = TestContent.CATALOGUE;

    @Test
    void thereIsEnoughOfEverything() {
        assertThat(ALL.species().all())
                .extracting(Species::id)
                .contains(
                        "human",
                        "minotaur",
                        "deep-elf",
                        "kobold",
                        "troll",
                        "draconian",
                        "deep-dwarf",
                        "spriggan",
                        "naga",
                        "ghoul",
                        "vampire",
                        "mummy");
        assertThat(ALL.backgrounds().all())
                .extracting(Background::id)
                .contains(
                        "fighter",
                        "monk",
                        "berserker",
                        "hunter",
                        "assassin",
                        "conjurer",
                        "summoner",
                        "necromancer",
                        "wizard",
                        "knight",
                        "caveman",
                        "tourist");
        assertThat(ALL.gods().all()).hasSizeGreaterThanOrEqualTo(4);
        assertThat(ALL.spells().all())
                .hasSizeGreaterThanOrEqualTo(45)
                .extracting(Spell::level)
                .contains(1, 2, 3, 4, 5, 6, 7, 8, 9);
        assertThat(ALL.monsters().all())
                .hasSizeGreaterThanOrEqualTo(90)
                .filteredOn(MonsterKind::unique)
                .hasSizeGreaterThanOrEqualTo(12);
        assertThat(ALL.items().all()).hasSizeGreaterThanOrEqualTo(100);
        assertThat(ALL.brands().all())
                .hasSizeGreaterThanOrEqualTo(8)
                .extracting(Brand::id)
                .contains("holy", "electrocution", "flaming", "draining");
    }

    @Test
    void everyFloorButTheTempleHasAMixOfMonsters() {
        assertThat(ALL.places())
                .filteredOn(place -> ALL.branch(place).role() != Branch.Role.SANCTUARY)
                .allSatisfy(place -> assertThat(ALL.monsters().all())
                        .filteredOn(kind -> !kind.unique() && kind.frequencyAt(place) > 0)
                        .hasSizeGreaterThanOrEqualTo(ALL.branch(place).role() == Branch.Role.PORTAL ? 4 : 7));
    }

    @Test
    void noMonsterIsAnotherWithBiggerNumbers() {
        Map<List<Object>, List<String>> alike = ALL.monsters().all().stream()
                .collect(Collectors.groupingBy(
                        BundledContentTest::character, Collectors.mapping(MonsterKind::id, Collectors.toList())));

        assertThat(alike.values()).filteredOn(ids -> ids.size() > 1).isEmpty();
    }

    /** How a monster fights, with its amounts and its resistances left out. */
    private static List<Object> character(MonsterKind kind) {
        List<String> traits = kind.stats().asMap().entrySet().stream()
                .filter(stat -> !stat.getKey().name().matches("AC|EV|WILL|OPENS_DOORS|RESIST_.*"))
                .map(stat -> stat.getKey() + " " + Integer.signum(stat.getValue()))
                .toList();
        List<String> blows = kind.attacks().stream()
                .map(blow -> blow.brand()
                        + blow.effects().stream()
                                .map(effect -> effect instanceof Effect.Afflict afflict
                                        ? afflict.status()
                                        : effect.getClass().getName())
                                .toList())
                .toList();
        return List.of(
                traits,
                blows,
                kind.tactics(),
                Set.copyOf(kind.talents()),
                kind.whenHurt() != null,
                kind.atDeath() != null,
                String.valueOf(kind.trail()));
    }

    @Test
    void everyTalentHasAUser() {
        Set<String> used = new HashSet<>();
        ALL.items().all().forEach(item -> used.addAll(item.spells()));
        ALL.monsters().all().forEach(kind -> used.addAll(kind.talents()));
        ALL.monsters().all().forEach(kind -> kind.stages().forEach(stage -> used.addAll(stage.talents())));
        ALL.spells().all().forEach(spell -> used.add(String.valueOf(spell.forMonsters())));
        ALL.species().all().forEach(species -> used.add(String.valueOf(species.ghostBreath())));
        boons().forEach(boon -> used.add(String.valueOf(boon.ability())));
        ALL.abilities().all().stream()
                .filter(ability -> !ability.ghostsOf().isEmpty())
                .forEach(ability -> used.add(ability.id()));
        ALL.bequests().all().forEach(bequest -> used.add(String.valueOf(bequest.ability())));
        ALL.branches().all().forEach(branch -> branch.office().forEach(stage -> used.addAll(stage.talents())));

        assertThat(ALL.spells().all()).extracting(Spell::id).isSubsetOf(used);
        assertThat(ALL.abilities().all()).extracting(Ability::id).isSubsetOf(used);
    }

    @Test
    void everyItemCanBeFoundOrIsGiven() {
        List<String> gifts = boons().map(Boon::item).filter(Objects::nonNull).toList();

        assertThat(ALL.items().all())
                .filteredOn(item -> item.frequency() == 0
                        && item.fixed() == null
                        && item.category() != ItemCategory.KEY
                        && item.category() != ItemCategory.GOLD)
                .extracting(ItemKind::id)
                // Saves of 1.0 may hold Ansa's old gift.
                .filteredOn(id -> !id.equals("wick-trimmer"))
                .isSubsetOf(gifts);
    }

    @Test
    void descriptionsLeaveNumbersToTheData() {
        Stream<Index<?>> parts = Stream.of(
                ALL.species(),
                ALL.backgrounds(),
                ALL.gods(),
                ALL.spells(),
                ALL.abilities(),
                ALL.statuses(),
                ALL.brands(),
                ALL.clouds(),
                ALL.traps(),
                ALL.monsters(),
                ALL.items(),
                ALL.haunts(),
                ALL.bequests(),
                ALL.burdens());

        assertThat(parts.flatMap(part -> part.all().stream()).map(Definition::description))
                .doesNotHaveDuplicates()
                .allSatisfy(
                        text -> assertThat(text).doesNotContainPattern("\\d").endsWith(text.endsWith("?") ? "?" : "."));
    }

    @Test
    void onlyAMurderousHauntOrASadisticFrightCanKill() {
        assertThat(ALL.haunts().all())
                .allSatisfy(haunt -> assertThat(haunt.acts())
                        .allSatisfy(act -> assertThat(act.lethal())
                                .isEqualTo(haunt.id().equals("murderous")
                                        || act.effects().stream().anyMatch(Effect.Fright.class::isInstance))));
    }

    @Test
    void thereAreManyBequestsAndABurdenForEachTemperament() {
        assertThat(ALL.bequests().all())
                .hasSizeGreaterThanOrEqualTo(60)
                .allMatch(
                        bequest ->
                                bequest.ability() != null || !bequest.triggers().isEmpty(),
                        "is more than stats")
                .map(bequest -> Arrays.asList(
                        bequest.ability(),
                        bequest.triggers().stream()
                                .map(trigger -> List.of(trigger.on(), trigger.power()))
                                .toList()))
                .doesNotHaveDuplicates();
        assertThat(ALL.burdens().all())
                .allMatch(burden -> !burden.triggers().isEmpty())
                .extracting(Burden::id)
                .containsExactlyInAnyOrderElementsOf(HauntKind.TEMPERAMENTS);
    }

    /** A trigger's cooldown goes by its message, and a shade is known by its power. */
    @Test
    void noTwoTriggersShareTheirWordsNorTwoBequestsAPower() {
        assertThat(Stream.concat(
                                ALL.bequests().all().stream().map(Bequest::triggers),
                                ALL.burdens().all().stream().map(Burden::triggers))
                        .flatMap(List::stream)
                        .map(Trigger::message))
                .doesNotHaveDuplicates();
        assertThat(ALL.bequests().all().stream()
                        .flatMap(bequest -> ALL.abilities().find(bequest.ability()).stream())
                        .map(Ability::power))
                .doesNotHaveDuplicates();
    }

    private static Stream<Boon> boons() {
        return Stream.concat(
                ALL.species().all().stream().flatMap(species -> species.boons().stream()),
                ALL.gods().all().stream().flatMap(god -> god.boons().stream()));
    }
}
