package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import charnel.TestContent;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Index;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Boon;
import charnel.content.creature.God;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.Species;
import charnel.content.dead.Bequest;
import charnel.content.power.Attack;
import charnel.content.power.Trigger;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.judge.Impact;
import charnel.store.upgrade.RecordCopy;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MannerRuleTest {
    private static final Catalogue ALL = TestContent.CATALOGUE;

    private static Corpse edda() {
        return Corpse.named("Edda");
    }

    private static Manner of(Corpse corpse) {
        return corpse.ghost().manner();
    }

    private static List<String> powersAt(God god, int stars) {
        return of(edda().god(god.id()).stars(stars)).moves();
    }

    private static Inherited inherited(String bequest, String spell) {
        return new Inherited(bequest, "forlorn", "osk", List.of("Osk"), spell, null, null);
    }

    @Test
    void everyWeaponKeepsItsVerbAndRangeAndGivesAnAnnouncedMove() {
        for (ItemKind kind : ALL.items().all()) {
            if (kind.weapon() != null) {
                Ghost ghost = edda().wielding(kind.id()).ghost();
                assertThat(ghost.manner().attacks())
                        .extracting(Attack::verb, Attack::damage, Attack::range)
                        .containsExactly(tuple(
                                kind.weapon().verb(),
                                ghost.damage(),
                                kind.weapon().range()));
                assertThat(ghost.manner().moves())
                        .map(ALL.abilities()::get)
                        .anyMatch(move -> move.windUp() != null
                                && move.ghostsOf()
                                        .contains(kind.weapon().skill().id()));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Grandfather's axe,14,axes,cleave",
        "Grandfather's axe,6,axes,chop",
        "HAND AXE,18,axes,chop",
        "whip,5,whips,hit"
    })
    void aWeaponThatTheGameLacksIsTakenForTheNearest(String name, int damage, String skill, String verb) {
        Manner manner = of(edda().weapon(name, damage, skill));
        assertThat(manner.attacks()).extracting(Attack::verb).containsExactly(verb);
    }

    @Test
    void itsBlowCarriesTheBrand() {
        assertThat(of(edda().weapon(9, "flaming")).attacks())
                .extracting(Attack::brand)
                .containsExactly("flaming");
    }

    @ParameterizedTest
    @CsvSource({"short-sword,STABBING", "spear,REACH", "hand-axe,CLEAVE", "rapier,RETALIATION", "quarterstaff,BLOCK"})
    void aWeaponGivesItsWayOfFighting(String weapon, Stat stat) {
        assertThat(of(edda().wielding(weapon)).stats().has(stat)).isTrue();
        assertThat(of(edda().wielding("maul")).stats().asMap()).isEmpty();
    }

    @Test
    void onlyAShieldThatWasWornBlocksAndSkillAddsToIt() {
        int plain = ALL.items().get("buckler").stats().get(Stat.BLOCK);
        assertThat(of(edda().wearing("helmet").carrying("buckler")).stats().has(Stat.BLOCK))
                .isFalse();
        assertThat(of(edda().wearing("helmet").wearing("buckler").skill("shields", 9))
                        .stats()
                        .get(Stat.BLOCK))
                .isEqualTo(plain + 4);
    }

    @Test
    void noSpeciesGivesABlowOverTheDamageFormula() {
        for (Species species : ALL.species().all()) {
            Ghost weak = edda().species(species.id()).xl(27).ghost();
            assertThat(weak.manner().attacks())
                    .hasSize(1 + species.attacks().size())
                    .allMatch(blow -> blow.damage() <= weak.damage());
        }
    }

    @Test
    void hornsGrowWithTheHero() {
        Corpse minotaur = edda().species("minotaur").weapon(30, null);
        int born = ALL.species().get("minotaur").attacks().get(0).damage();
        assertThat(of(minotaur.xl(12)).attacks())
                .extracting(Attack::verb, Attack::extra)
                .endsWith(tuple("gore", true));
        assertThat(of(minotaur).attacks().get(1).damage()).isEqualTo(born + 6);
    }

    @Test
    void aDraconianHasAGhostsBreathInPlaceOfItsOwn() {
        assertThat(of(edda().species("draconian").xl(20)).moves()).doesNotContain("breathe-fire");
        assertThat(of(edda().species("naga")).moves()).contains("spit-venom");
    }

    @Test
    void aGodGivesEachPowerAtItsStarsAndThreeStarsWhereTheBonesDoNotSay() {
        God gorm = ALL.gods().get("gorm");
        for (Boon boon : gorm.boons()) {
            if (boon.ability() != null) {
                assertThat(powersAt(gorm, boon.at())).contains(boon.ability());
                assertThat(powersAt(gorm, boon.at() - 1)).doesNotContain(boon.ability());
            }
        }
        assertThat(of(edda().god("gorm"))).isEqualTo(of(edda().god("gorm").stars(3)));
    }

    @Test
    void aPowerThatOnlyRestoresMagicIsLeftOut() {
        assertThat(powersAt(ALL.gods().get("ilith"), 6)).contains("footnote").doesNotContain("borrow-ink");
    }

    @Test
    void itAnnouncesItsHeaviestSpellIfThatOutdoesItsWeapon() {
        Corpse mage = edda().spell("magic-dart", 0, 9).spell("pyre", 0, 1).spell("blink", 0, 1);
        assertThat(of(mage).announced()).isEqualTo("pyre");
        assertThat(of(mage.weapon(50, null)).announced()).isNull();
    }

    @Test
    void itFightsWithWhatItInherited() {
        for (Bequest bequest : ALL.bequests().all()) {
            Manner manner = of(edda().heirTo(inherited(bequest.id(), null)));
            assertThat(manner.triggers()).isEqualTo(bequest.triggers());
            assertThat(manner.moves())
                    .containsAll(Stream.ofNullable(bequest.ability()).toList());
            assertThat(manner.working()).extracting(Manner.Reason::life).contains("from Osk");
        }
    }

    @ParameterizedTest
    @CsvSource({"fireball,fireball", "controlled-blink,blink", "apportation,", "conjure-flame,", "no-such-spell,"})
    void anInheritedSpellKeepsToTheRulesOfAGhostsSpells(String spell, String becomes) {
        Manner manner = of(edda().heirTo(inherited(ALL.bequests().all().get(0).id(), spell)));
        assertThat(manner.moves())
                .filteredOn(ALL.spells()::has)
                .isEqualTo(Stream.ofNullable(becomes).toList());
    }

    @Test
    void bonesThatClaimMoreBequestsThanAHeroHoldsGetNoMore() {
        Inherited[] all = ALL.bequests().all().stream()
                .map(bequest -> inherited(bequest.id(), null))
                .toArray(Inherited[]::new);
        assertThat(of(edda().heirTo(all)).working())
                .filteredOn(reason -> reason.part().equals("Bequest"))
                .hasSize(Bequest.MOST_HELD);
    }

    @Test
    void theWorkingHasALineForEachPartOfTheLifeThatGaveSomething() {
        Departed dead = edda().wielding("sling")
                .wearing("buckler")
                .god("gorm")
                .stars(1)
                .carrying("potion-of-haste")
                .dead(HistoryEntry.of(HistoryEntry.Kind.KILLED, "").about("Ash", "wand-of-flame"));
        List<Manner.Reason> working = new GhostFactory(ALL).build(dead).manner().working();
        assertThat(working)
                .extracting(Manner.Reason::part)
                .containsExactly(
                        "Habits", "Weapon", "Shield", "Species", "Trade", "God", "Temper", "Regrets", "Trophies");
        assertThat(working)
                .contains(
                        new Manner.Reason("Shield", "buckler", "blocks"),
                        new Manner.Reason("God", ALL.gods().get("gorm").name() + ", 1 star", "Rage"),
                        new Manner.Reason("Regrets", "never used", "a potion of haste"),
                        new Manner.Reason("Trophies", "taken from its victims", "a wand of flame"));
        assertThat(working.get(1).fight()).startsWith("shoots from ").endsWith("Volley (announced)");
    }

    @ParameterizedTest
    @CsvSource({"human,strike,bare hands", "troll,claw,claws"})
    void withNoWeaponItFightsWithWhatItWasBornWith(String species, String verb, String weapon) {
        Manner manner = of(edda().species(species));
        assertThat(manner.attacks().get(0).verb()).isEqualTo(verb);
        assertThat(manner.working())
                .extracting(Manner.Reason::part, Manner.Reason::life)
                .contains(tuple("Weapon", weapon));
    }

    @Test
    void itsStyleGivesAMove() {
        assertThat(of(edda()).moves()).contains("rush").doesNotContain("give-ground");
        assertThat(of(edda().wielding("sling")).moves()).contains("give-ground").doesNotContain("rush");
    }

    @Test
    void aSpeciesKeepsItsWayOfFighting() {
        assertThat(of(edda().species("minotaur")).stats().get(Stat.RETALIATION))
                .isPositive()
                .isEqualTo(ALL.species().get("minotaur").stats().get(Stat.RETALIATION));
    }

    @Test
    void aBequestKeepsItsWayOfFightingButNotItsArmour() {
        Bequest guard = new RecordCopy<>(ALL.bequests().all().get(0))
                .with("stats", Stats.NONE.plus(Stat.BLOCK, 5).plus(Stat.AC, 2))
                .make();
        Catalogue changed = new RecordCopy<>(ALL)
                .with("bequests", new Index<>(List.of(guard)))
                .make();
        Ghost heir = new GhostFactory(changed)
                .build(edda().heirTo(inherited(guard.id(), null)).dead());
        assertThat(heir.manner().stats()).isEqualTo(Stats.NONE.plus(Stat.BLOCK, 5));
    }

    @Test
    void anArtefactThatWasWornStillAnswersWhatCanBefallAMonster() {
        List<ItemKind> artefacts = ALL.items().all().stream()
                .filter(kind -> !kind.triggers().isEmpty())
                .toList();
        assertThat(artefacts).isNotEmpty();
        for (ItemKind kind : artefacts) {
            Manner manner = of(edda().wearing(kind.id()));
            List<Trigger> kept = kind.triggers().stream()
                    .filter(trigger ->
                            EnumSet.range(Trigger.Event.HIT, Trigger.Event.READ).contains(trigger.on()))
                    .toList();
            assertThat(manner.triggers()).isEqualTo(kept);
            assertThat(manner.working().contains(new Manner.Reason("Artefact", "the " + kind.name(), "its powers")))
                    .isEqualTo(!kept.isEmpty());
            assertThat(of(edda().carrying(kind.id())).triggers()).isEmpty();
        }
    }

    @Test
    void aPowerThatEnchantsGearIsLeftOut() {
        assertThat(powersAt(ALL.gods().get("obol"), 6)).doesNotContain("gild-a-weapon", "gild-armour");
    }

    @Test
    void aSpellIsAnnouncedOnlyIfItCanDoMoreThanThreeBlows() {
        for (int xl = 5; xl <= 15; xl++) {
            Corpse mage = edda().xl(xl).strength(0).spell("fireball", 0, 1);
            MonsterKind body = GhostBody.of(mage.ghost());
            int most = new EffectJudge(
                            ALL, mage.ghost().hitDice() + body.stats().get(Stat.SPELL_POWER), Body.PLAIN)
                    .of(ALL.spells().get("fireball").power().effects()).stream()
                            .mapToInt(Impact::maxDamage)
                            .sum();
            int matchingBlow = (most + 2) / 3;
            assertThat(of(mage.weapon(matchingBlow, null)).announced()).isNull();
            assertThat(of(mage.weapon(matchingBlow - 1, null)).working())
                    .contains(new Manner.Reason("Spell", "its heaviest", "Fireball (announced)"));
        }
    }
}
