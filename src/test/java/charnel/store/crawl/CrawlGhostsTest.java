package charnel.store.crawl;

import static charnel.store.crawl.Sample.WREN;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.content.dead.Style;
import charnel.ghost.Facts;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.ghost.Manner;
import charnel.ghost.Temperament;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrawlGhostsTest {
    private static final GhostFactory FACTORY = new GhostFactory(TestContent.CATALOGUE);

    /** Each was made in Crawl 0.28. The last four columns are what its examine screen gave for that hero's ghost. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Merfolk Gladiator          | 14 | 113 | 14 | 11.5 | 11.5(14.5) Polearms       | a +3 demon trident of freezing | journeyman | 113 | 26 | freezing
            Deep Elf Fire Elementalist | 12 | 76  | 5  | 9.3  | 9.3(14.0) Staves          | a staff of fire                | journeyman | 76  | 8  | flaming
            Troll Monk                 | 9  | 96  | 25 | 7.8  | 7.8 Unarmed Combat        |                                | novice     | 96  | 30 |
            Spriggan Enchanter         | 7  | 40  | 4  | 6.0  | 6.0(7.8) Short Blades     | a +1 vampiric quick blade      | novice     | 40  | 8  | thirst
            Grey Draconian Hunter      | 18 | 163 | 12 | 15.2 | 15.2 Bows                 | the +9 longbow "Ash" # {elec, rC+} | adept  | 163 | 39 | electrocution
            Djinni Conjurer            | 10 | 76  | 6  | 8.0  | 8.0(10.5) Maces & Flails  | a +0 antimagic great mace      | novice     | 76  | 28 | hushing
            Minotaur Berserker         | 13 | 113 | 21 | 10.0 | 10.0(13.2) Axes           | a +1 battleaxe of flaming      | journeyman | 113 | 33 | flaming
            Hill Orc Fighter           | 16 | 139 | 18 | 12.0 | 12.0(15.9) Maces & Flails | a +0 flail                     | adept      | 139 | 23 |
            Gargoyle Fighter           | 26 | 192 | 19 | 26.9 | 26.9(27) Maces & Flails   | a +0 vorpal eveningstar        | master     | 192 | 50 |
            Felid Monk                 | 11 | 53  | 7  | 9.5  | 9.5 Unarmed Combat        |                                | journeyman | 53  | 32 |
            Ogre Monk                  | 8  | 83  | 14 | 6.0  | 6.0 Unarmed Combat        |                                | novice     | 83  | 15 |
            """)
    void theGhostIsTheOneThatCrawlMakes(
            String build,
            int xl,
            int hp,
            int strength,
            String fighting,
            String skill,
            @Nullable String weapon,
            String adjective,
            int ghostHp,
            int damage,
            @Nullable String brand) {
        Sample dump = WREN.level(xl)
                .without("   Level 3.0", " - Level 6.1")
                .with(
                        "Merfolk Gladiator",
                        build,
                        "/117",
                        "/" + hp,
                        "Str: 19",
                        "Str: " + strength,
                        "12.4",
                        fighting,
                        "16.9 Polearms",
                        skill);
        Ghost ghost = FACTORY.build(
                (weapon == null
                                ? dump.unarmed()
                                : dump.with(
                                        Sample.WEAPON,
                                        weapon.contains("#") ? weapon.replace("#", "(weapon)") : weapon + " (weapon)"))
                        .bones(),
                false);
        assertThat(ghost)
                .extracting(made -> made.adjective().id(), Ghost::maxHp, Ghost::damage, Ghost::brand)
                .containsExactly(adjective, ghostHp, damage, brand);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            in a sewer                         | 2  | D:3
            on level 9 of the Dungeon          | 10 | D:8
            on level 1 of the Swamp            | 11 | Lair:2
            on level 4 of the Swamp            | 16 | Crypt:1
            on level 2 of the Orcish Mines     | 15 | Orc:2
            on level 1 of the Abyss            | 5  | D:4
            on level 5 of the Realm of Zot     | 27 | Mills:3
            on level 1 of the Sunless Sea      | 13 | D:11
            """)
    void itHauntsAFloorFitForItsLevel(String place, int xl, String floor) {
        assertThat(WREN.level(xl).place(place).bones().place()).isEqualTo(floor);
    }

    @Test
    void itsStyleAndRegretsComeFromWhatItDidAndNeverUsed() {
        Manner manner = FACTORY.build(WREN.bones(), false).manner();
        assertThat(manner.style()).isEqualTo(Style.BRAWLER);
        assertThat(manner.regretIds()).containsExactly("potion-of-healing", "potion-of-haste", "wand-of-hail");
        Map.of("||    35", Style.ARTILLERY, "||     2", Style.SUMMONER, "||     4", Style.AMBUSHER)
                .forEach((total, style) -> assertThat(
                                FACTORY.build(WREN.with(total, "||   600").bones(), false)
                                        .manner()
                                        .style())
                        .isEqualTo(style));
    }

    @Test
    void itsMoodComesFromHowItDied() {
        Map.of(
                        WREN.with("@: slowed", "@: flying,\nconfused"),
                        Temperament.HOWLING,
                        WREN.with("@: slowed", "@: berserking"),
                        Temperament.VIOLENT,
                        WREN.with("a merfolk impaler", "Tom's ghost"),
                        Temperament.ANGRY,
                        WREN.with("a merfolk impaler", "a wight"),
                        Temperament.SADISTIC,
                        WREN.with("a merfolk impaler", "Ilsuiw"),
                        Temperament.ENERGETIC,
                        WREN,
                        Temperament.FORLORN)
                .forEach((dump, temperament) -> assertThat(
                                FACTORY.build(dump.bones(), false).temperament())
                        .isEqualTo(temperament));
    }

    @Test
    void everyLivingSpeciesHasAWishAndThreeBequestsAndOnlyCrawlsOwnClawsAndBreath() {
        Sample.TABLES.species().values().stream().flatMap(List::stream).forEach(species -> {
            Bones bones = WREN.unarmed().with("a Merfolk", "a " + species).bones();
            Ghost ghost = FACTORY.build(bones, false);
            assertThat(FACTORY.wishes(bones)).isNotEmpty();
            assertThat(FACTORY.bequests(bones, ghost)).hasSize(3);
            assertThat(ghost.damage())
                    .as(species)
                    .isEqualTo(List.of("Troll", "Felid").contains(species) ? 29 : 9);
            assertThat(ghost.working().breath() != null).as(species).isEqualTo(species.endsWith("Draconian"));
        });
    }

    @Test
    void itSpeaksOfItsOwnGodWeaponAndPlace() {
        assertThat(Facts.of(Departed.fresh(WREN.bones()), TestContent.CATALOGUE)
                        .fill("{god}; {weapon}; {killer}; {place}"))
                .contains("Okawaru; demon trident; a merfolk impaler; level 2 of the Shoals");
    }
}
