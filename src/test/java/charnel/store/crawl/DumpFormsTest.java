package charnel.store.crawl;

import static charnel.store.crawl.Sample.WREN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Life;
import charnel.bones.Origin;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each part of a dump, in each of the forms that it has had from 0.20 to 0.35. */
class DumpFormsTest {
    private static final String NEXT = "\n             ";

    @Test
    void theWholeDump() {
        Bones bones = WREN.bones();
        assertThat(bones.hero())
                .isEqualTo(new DeadHero(
                        "Wren",
                        "naga",
                        "fighter",
                        14,
                        117,
                        16,
                        21,
                        19,
                        new DeadHero.Resists(1, -1, 0),
                        true,
                        Map.of("fighting", 12, "polearms", 16, "axes", 3, "ice-magic", 6),
                        new DeadHero.Weapon("demon trident", 12, "polearms", "freezing", "trident"),
                        List.of(
                                new DeadHero.KnownSpell("icicle", 4, 35, "throw-icicle"),
                                new DeadHero.KnownSpell("force-lance", 38, 6, "iskenderuns-mystic")),
                        "gorm"));
        assertThat(bones.origin())
                .isEqualTo(new Origin(
                        "Dungeon Crawl Stone Soup",
                        "0.28.0",
                        "Merfolk",
                        "Gladiator",
                        "Okawaru",
                        "+3 demon trident of freezing",
                        "a merfolk impaler",
                        "the Shoals",
                        2));
        assertThat(bones.belongings())
                .extracting(Belonging::item, Belonging::count, Belonging::plus, Belonging::charges, Belonging::equipped)
                .containsExactly(
                        tuple("trident", 1, 3, 0, true),
                        tuple("ring-mail", 1, 2, 0, true),
                        tuple("buckler", 1, 1, 0, true),
                        tuple("wand-of-hail", 1, 0, 3, false),
                        tuple("potion-of-healing", 2, 0, 0, false),
                        tuple("potion-of-haste", 1, 0, 0, false),
                        tuple("gold", 412, 0, 0, false));
        assertThat(List.of(bones.place(), bones.diedAt(), bones.turns(), bones.wizard()))
                .containsExactly("Lair:4", "2022-03-09T00:00:00Z", 27311, false);
    }

    @Test
    void potionsThatBecomeOneKindShareAStack() {
        assertThat(WREN.with("a potion of haste", "3 potions of ambrosia")
                        .bones()
                        .belongings())
                .extracting(Belonging::name)
                .containsOnlyOnce("5 potions of healing")
                .doesNotContain("2 potions of healing");
    }

    @Test
    void firstLines() {
        assertThat(WREN.with(Sample.BANNER, Sample.BANNER.strip()).bones()).isEqualTo(WREN.bones());
        assertThat(WREN.with("Dungeon Crawl Stone Soup", "Seeded DCSS", "615", "615 (custom seed)")
                        .bones())
                .isEqualTo(WREN.bones());
        assertThat(WREN.without("Game seed", "41200").bones()).isEqualTo(WREN.bones());
        assertThat(WREN.with("0.28.0 (console)", "0.35-a0-112-g0a1b2c3d4e (webtiles)")
                        .bones()
                        .origin()
                        .version())
                .isEqualTo("0.35-a0-112-g0a1b2c3d4e");
        assertThat(WREN.with("Dungeon Crawl Stone Soup", "Dungeon Sprint DCSS").reading())
                .isEqualTo(new Reading.NoGhost(Skip.SPRINT));
    }

    @Test
    void bytes() {
        assertThat(WREN.with("\n", "\r\n").bones()).isEqualTo(WREN.bones());
        assertThat(WREN.with("\n", "  \r").bones()).isEqualTo(WREN.bones());
        assertThat(new Sample("\ufeff" + WREN.text()).bones()).isEqualTo(WREN.bones());
        assertThat(Sample.bones(WREN.with("~~~", "\u00f7\u0098\u00e2").text().getBytes(StandardCharsets.ISO_8859_1)))
                .isEqualTo(WREN.bones());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Old Wren the Impaler          | Old Wren the Merfolk      | Old Wren
            Wren the Bold the Impaler     | Wren the Bold the Merfolk | Wren the Bold
            Sensei Wren                   | Wren the Merfolk          | Wren
            Wren the Impaler              | Wren, the Merfolk         | Wren
            Wren the Bane of the Deep     | no note                   | Wren
            Zo\u00eb 2 the Impaler        | no note                   | Zo\u00eb 2
            """)
    void names(String titled, String note, String name) {
        assertThat(WREN.with("Wren the Impaler", titled, "Wren the Merfolk", note)
                        .hero()
                        .name())
                .isEqualTo(name);
    }

    @Test
    void gamesThatLeaveNoGhost() {
        String place = NEXT + "... on level 2 of the Shoals.";
        Map.of(
                        WREN.with(
                                        Sample.DEATH + place,
                                        "Escaped with the Orb" + NEXT + "... and 3 runes on Mar 11, 2022!" + NEXT),
                                Skip.WON,
                        WREN.with(Sample.DEATH + NEXT + "...", "Quit the game"), Skip.QUIT,
                        WREN.with(Sample.DEATH + place, "Got out of the dungeon alive."), Skip.QUIT,
                        WREN.with(Sample.DEATH + place, "Safely got out of the dungeon."), Skip.QUIT,
                        WREN.alive(), Skip.ALIVE,
                        WREN.with("a Merfolk", "a Vampire"), Skip.UNDEAD,
                        WREN.with("a Merfolk", "a Poltergeist"), Skip.UNDEAD,
                        WREN.place("on level 2 of the Dungeon"), Skip.TOO_SHALLOW,
                        WREN.place("in the Ecumenical Temple"), Skip.TEMPLE)
                .forEach((dump, why) -> assertThat(dump.reading()).isEqualTo(new Reading.NoGhost(why)));
        assertThat(WREN.place("on level 3 of the Dungeon").reading()).isInstanceOf(Reading.Dump.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"*WIZ*", "*EXPLORE*"})
    void gamesThatCrawlDoesNotScoreLeaveWizardBones(String mark) {
        assertThat(WREN.with("HPs)", "HPs) " + mark).bones().wizard()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a Deep Elf Fire Elementalist   | Deep Elf       | Fire Elementalist | deep-elf   | conjurer
            a Pale Draconian Hedge Wizard  | Pale Draconian | Hedge Wizard      | draconian  | wizard
            an Oni Cinder Acolyte          | Oni            | Cinder Acolyte    | minotaur   | knight
            a Moss Folk Chaos Knight       | Moss Folk      | Chaos Knight      | moss-folk  | berserker
            a Mountain Dwarf Bell Founder  | Mountain Dwarf | Bell Founder      | deep-dwarf | bell-founder
            """)
    void speciesAndBackgrounds(String began, String species, String background, String speciesId, String backgroundId) {
        Bones bones = WREN.with("a Merfolk Gladiator on", began + " on", "(Merfolk Gladiator)", "(XxYy)")
                .bones();
        assertThat(List.of(
                        bones.origin().species(),
                        bones.origin().background(),
                        bones.hero().species(),
                        bones.hero().background()))
                .containsExactly(species, background, speciesId, backgroundId);
    }

    @Test
    void hitPoints() {
        assertThat(WREN.with("Health: -2/117    ", "HP:   -2/117 (132)", "117 HPs", "117 (132) HPs", "Magic: ", "MP:")
                        .hero()
                        .maxHp())
                .isEqualTo(132);
        assertThat(WREN.with("Gold:   412", "           ", "Magic:  12/17", "Gold:   412  ")
                        .bones())
                .isEqualTo(WREN.bones());
        assertThat(WREN.with("/117", "/169", "@: slowed", "@: berserking")
                        .hero()
                        .maxHp())
                .isEqualTo(113);
        assertThat(WREN.with("@: slowed", "@: on berserk cooldown").hero().maxHp())
                .isEqualTo(117);
    }

    @Test
    void strengthIsAsItStoodAndNoFigureIsBelowNothing() {
        assertThat(WREN.with("Str: 19   ", "Str: 19 (26)").hero().strength()).isEqualTo(19);
        DeadHero wasted =
                WREN.with("Str: 19   ", "Str: -1 (19)", "AC: 16", "AC: -4").hero();
        assertThat(List.of(wasted.strength(), wasted.ac())).containsExactly(0, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            + + +        | . . .         | +         | 3  | 0  | 1
            x x .        | + + .         | x         | -2 | 2  | -1
            \u221e       | x . .         | \u221e    | 3  | -1 | 3
            + . .  (50%) | x . .  (150%) | +  (33%)  | 1  | -1 | 1
            """)
    void resistances(String fire, String cold, String electricity, int rFire, int rCold, int rElec) {
        assertThat(WREN.with(
                                "rFire   + . .",
                                "rFire   " + fire,
                                "rCold   x . .",
                                "rCold   " + cold,
                                "rElec   .",
                                "rElec   " + electricity)
                        .hero()
                        .resists())
                .isEqualTo(new DeadHero.Resists(rFire, rCold, rElec));
    }

    @Test
    void seeingTheInvisibleIsNotReadFromTheGearBesideIt() {
        assertThat(WREN.with("SeeInvis +", "SeeInvis .").hero().seesInvisible()).isFalse();
        Sample newer = WREN.with("SeeInvis +   c", "x", " c - a", " x - a", "Will ", "SInv    +\nWill ");
        assertThat(newer.hero()).isEqualTo(WREN.hero());
        assertThat(newer.with("SInv    +", "SInv    .").hero().seesInvisible()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a +0 whip (weapon)                                     | whip          | 6  |
            a cursed -2 great mace of holy wrath (weapon)          | great mace    | 17 | holy
            a +4 vampiric demon whip (weapon)                      | demon whip    | 11 | thirst
            a +1 spectral executioner's axe (weapon)               | executioner's axe | 18 |
            a +2 mace (weapon) {flame, for hydras}                 | mace          | 8  |
            the +6 glaive of Venom (weapon) {elec, rF+ Str+2, !d}  | glaive        | 15 | electrocution
            the +6 dagger "Great Mace" (weapon) {Drain rF+, flame} | dagger        | 4  |
            the +10 dark maul (weapon) {vorpal}                    | dark maul     | 52 |
            the +\u221e Axe of Woe (weapon)                        | Axe of Woe    | 18 |
            a +5 hand axe of venom "Nib" (weapon)                  | hand axe      | 7  | venom
            a staff of fire (weapon)                               | staff of fire | 5  | flaming
            an uncursed staff of conjuration (weapon)              | staff         | 5  |
            the staff of Fire (weapon) {cold, Int+3}               | staff         | 5  | freezing
            """)
    void weapons(String line, String name, int damage, @Nullable String brand) {
        assertThat(WREN.with(Sample.WEAPON, line).hero().weapon())
                .extracting(DeadHero.Weapon::name, DeadHero.Weapon::baseDamage, DeadHero.Weapon::brand)
                .containsExactly(name, damage, brand);
    }

    @Test
    void onlyWhatIsMarkedAsTheWeaponIsOne() {
        assertThat(WREN.with("a +0 spear", "a +9 bardiche (offhand)").hero()).isEqualTo(WREN.hero());
        assertThat(WREN.with("a +0 spear", "a +0 spear {old (weapon)}").hero()).isEqualTo(WREN.hero());
        assertThat(WREN.with("(weapon)", "(melded)").hero().weapon()).isNull();
        assertThat(WREN.unarmed().hero().weapon()).isNull();
    }

    @Test
    void aWeaponHasTheDamageOfItsRelease() {
        Sample sword = WREN.with("demon trident", "great sword");
        assertThat(sword.hero().weapon().baseDamage()).isEqualTo(17);
        assertThat(sword.with("0.28.0", "0.20.1").hero().weapon().baseDamage()).isEqualTo(15);
    }

    @Test
    void skills() {
        assertThat(WREN.with(
                                "+ Level 12.4",
                                "O Level 27",
                                "16.9 Polearms",
                                "19.0(22.9) Polearms",
                                "Ice Magic",
                                "Poison Magic",
                                "Axes",
                                "Transmutations")
                        .hero()
                        .skills())
                .isEqualTo(Map.of("fighting", 27, "polearms", 19, "alchemy", 6));
        assertThat(WREN.with("Ice Magic", "Shapeshifting", "Axes", "Ranged Weapons")
                        .hero()
                        .skills())
                .containsEntry("alchemy", 6)
                .containsEntry("ranged-weapons", 3);
    }

    @Test
    void ofSkillsThatWeJoinOnlyTheWeaponsOwnCounts() {
        Sample archer = WREN.with("demon trident", "longbow", "Polearms", "Crossbows");
        assertThat(archer.with("Axes", "Bows").hero().skill("ranged-weapons")).isEqualTo(3);
        assertThat(archer.hero().skill("ranged-weapons")).isZero();
        assertThat(archer.with("0.28.0", "0.31.0", "Crossbows", "Ranged Weapons")
                        .hero()
                        .skill("ranged-weapons"))
                .isEqualTo(16);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a - Sticky Flame          Fire/Alch      60%        2d15 (+2d81%          4 | sticky-flame | 1
            a - Sticky Flame          Fire/Alch      60%        2d15 (+2d812%         4 | sticky-flame | 12
            a - Lehudib's Crystal Sp  Conj/Erth      5%         10d3      100%        8 | coffin-nail  | 100
            a - Blink                 Tloc           25 (50)    N/A       0%          2 | blink        | 0
            """)
    void spells(String row, String id, int failure) {
        assertThat(WREN.with(Sample.SPELL, row).hero().spells())
                .extracting(DeadHero.KnownSpell::id, DeadHero.KnownSpell::failure)
                .containsExactly(tuple(id, failure), tuple("force-lance", 38));
    }

    @Test
    void spellsWithAHungerColumnOrNoneAtAll() {
        assertThat(WREN.without("b - Isk", "\nYour spell library")
                        .with(
                                "Power      Damage    Failure   Level",
                                "Power        Failure   Level  Hunger",
                                "40%        3d7       4%          4",
                                "####....     4%          4    ##.....")
                        .hero()
                        .spells())
                .isEqualTo(WREN.hero().spells().subList(0, 1));
        assertThat(WREN.without(" Your Spells", "Your spell library")
                        .with("knew the following spells:", "didn't know any spells.")
                        .hero()
                        .spells())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mangled by a seven-headed hydra (31 damage)                      | a seven-headed hydra | hydra
            Demolished by a yak zombie/... wielding a +0 club/ (30 damage)   | a yak zombie         | zombie
            Annihilated by a deep elf knight (60 damage)                     | a deep elf knight    | duellist
            Killed by divine providence/... invoked by an orc priest/ (9 damage) | an orc priest    | orc-priest
            Killed from afar by Sigmund (12 damage)/... with a puff of flame | Sigmund              | orc-hedge-wizard
            Shot with an arrow by a centaur warrior (8 damage)               | a centaur warrior    | centaur
            Hit by a large rock thrown by a cyclops (20 damage)              | a cyclops            | cyclops
            Slain by a troll (shapeshifter) (7 damage)/... summoned by Mara  | a troll              | troll
            Succumbed to an adder's poison                                   | an adder             | adder
            Engulfed by a swamp dragon's poison gas (6 damage)               | a swamp dragon       | fen-dragon
            Constricted to death by a naga warrior (4 damage)                | a naga warrior       | naga-warden
            Impaled on a briar patch's spines (3 damage)                     | a briar patch        | strangler-vine
            Slain by Old Tom's ghost (14 damage)                             | Old Tom's ghost      |
            Succumbed to Tom's ghost's poison                                | Tom's ghost          |
            Succumbed to poison (dark miasma)                                | poison               |
            Killed themself with a bounced lightning bolt (20 damage)        | their own hand       |
            Drowned                                                          | deep water           |
            Forgot to breathe                                                | misadventure         |
            """)
    void deaths(String lines, String killer, @Nullable String monster) {
        Bones bones = WREN.with(Sample.DEATH, lines.replace("/", NEXT)).bones();
        assertThat(bones.killer()).isEqualTo(killer);
        assertThat(bones.lived().slayer()).isEqualTo(monster == null ? null : new Life.Slayer(monster, null, 100));
    }

    @Test
    void placesAndDays() {
        assertThat(WREN.place("in an ice cave")
                        .with("cave." + NEXT, "cave (ice cave small)." + NEXT)
                        .bones()
                        .origin()
                        .exactPlace())
                .isEqualTo("an ice cave");
        Bones dated =
                WREN.with("Shoals." + NEXT, "Shoals on Sept 4, 2022." + NEXT).bones();
        assertThat(List.of(dated.origin().exactPlace(), dated.diedAt()))
                .containsExactly("level 2 of the Shoals", "2022-09-04T00:00:00Z");
        assertThat(WREN.with(NEXT + "... on level 2 of the Shoals.", "").bones())
                .isEqualTo(WREN.bones());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            the Shining One [******] | the Shining One | ansa  | 6
            *Trog [......]           | Trog            | gorm  | 0
            Jiyva Oolb [**....]      | Jiyva Oolb      | nenia | 2
            Gozag                    | Gozag           | obol  | 4
            Vehumet 110 (0)          | Vehumet         | ilith | 4
            Nobodaddy [*.....]       | Nobodaddy       |       |
            No God 0 (0)             |                 |       |
            ''                       |                 |       |
            """)
    void gods(String shown, @Nullable String name, @Nullable String id, @Nullable Integer stars) {
        assertThat(WREN.with("Okawaru [****..]", shown).bones())
                .extracting(
                        bones -> bones.origin().god(),
                        bones -> bones.hero().god(),
                        bones -> bones.lived().stars())
                .containsExactly(name, id, stars);
    }

    @Test
    void actions() {
        assertThat(WREN.bones().lived().habits())
                .isEqualTo(Map.of("blows", 900, "shots", 11, "stabs", 4, "attack-spells", 41, "summons", 2));
        String withoutBands = WREN.text().replaceAll("\\|.*\\|\\|", "||");
        assertThat(new Sample(withoutBands).bones()).isEqualTo(WREN.bones());
        assertThat(new Sample(WREN.text().substring(0, WREN.text().indexOf("Action ")))
                        .bones()
                        .lived()
                        .habits())
                .isEmpty();
    }
}
