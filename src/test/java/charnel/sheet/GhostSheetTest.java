package charnel.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Deathplace;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Moment;
import charnel.bones.Nature;
import charnel.content.Catalogue;
import charnel.content.power.Spell;
import charnel.protocol.Dossier;
import charnel.text.Wrap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GhostSheetTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;
    private static final Deathplace CELLAR = new Deathplace(
            List.of("#########", "#########", "##.....##", "##....>##", "#########"),
            new Deathplace.Spot(3, 2),
            List.of(),
            List.of(
                    new Deathplace.Creature("ogre", 4, 2, 9, true),
                    new Deathplace.Creature("no-such-beast", 5, 2, 9, false)),
            List.of(),
            List.of(),
            null);

    private static Bones bones(String name, String species, List<DeadHero.KnownSpell> spells) {
        DeadHero hero = new DeadHero(
                name,
                species,
                "fighter",
                12,
                90,
                14,
                7,
                18,
                new DeadHero.Resists(2, -1, 0),
                true,
                Map.of("fighting", 10, "maces", 12),
                new DeadHero.Weapon("flail", 10, "maces", "holy"),
                spells,
                null);
        List<Belonging> belongings = List.of(
                new Belonging("dagger", "a +1 dagger", 1, 1, null, 0, null, Map.of(), false, true),
                new Belonging("gone", "a lost lute", 1, 0, null, 0, null, Map.of(), false, false));
        return new Bones(
                1,
                "0badf00d",
                5,
                "2026-03-04T05:06:07Z",
                "D:9",
                "ann",
                "an ogre",
                hero,
                new Nature("berserk", 1, Map.of(), Map.of()),
                4200,
                false,
                false,
                false,
                true,
                belongings,
                List.of(),
                "morgue-Oda.txt",
                List.of(new Moment(4200, 0, 90, List.of(), List.of("The ogre clubs you (19)."))),
                CELLAR);
    }

    private static GhostSheet sheet(DeadHero.KnownSpell... spells) {
        return new GhostSheet(Dossier.of(Departed.fresh(bones("Oda", "human", List.of(spells)))), CATALOGUE);
    }

    private static String prose(List<String> lines) {
        return String.join(" ", lines).replaceAll("\\s+", " ");
    }

    @Test
    void tellsWhoTheyWereAndHowTheyDied() {
        assertThat(prose(sheet().lines()))
                .startsWith("Oda's ghost, a journeyman Violent Ghost")
                .contains(
                        "Oda, a Human Fighter of experience level 12, was killed by an ogre on D:9 after 4200 turns.",
                        "2026-03-04 05:06 UTC",
                        "Skills Maces 12, Fighting 10",
                        "Oda died in a berserk mood.",
                        "The ogre clubs you (19).",
                        "morgue-Oda.txt");
    }

    @Test
    void showsTheWorkingOfDamageInColumns() {
        assertThat(sheet().damage())
                .startsWith(
                        "  Flail, Maces 12  10 * (25 + 12) / 25  = 14",
                        "  Fighting 10      14 * (30 + 10) / 30  = 18",
                        "  Strength 18      18 + 18 / 4          = 22");
    }

    @Test
    void givesEachSpellItsRollAndItsFate() {
        GhostSheet sheet = sheet(
                known("controlled-blink", 0),
                known("magic-dart", 50),
                known("apportation", 0),
                known("conjure-flame", 0),
                known("lost-art", 0));
        assertThat(prose(sheet.spells()))
                .containsPattern("Controlled Blink 3 0% 100% [\\d.]+ kept as Blink")
                .containsPattern("Magic Dart 3 50% 0% - forgotten")
                .containsPattern("Apportation [\\d% ]+- only for the living")
                .containsPattern("Conjure Flame [\\d% ]+- barred")
                .containsPattern("Lost Art [\\d% ]+- unknown");
        assertThat(prose(sheet.compact()))
                .containsPattern("kept as Blink \\(100% chance, rolled [\\d.]+\\)")
                .contains("damage 22", "weak to cold", "berserk mood");
    }

    @Test
    void showsTheRollForABreath() {
        GhostSheet sheet = new GhostSheet(Dossier.of(Departed.fresh(bones("Oda", "draconian", List.of()))), CATALOGUE);
        assertThat(prose(sheet.ghost())).containsPattern("Breath .*90% chance, rolled \\d+");
    }

    @Test
    void drawsTheSceneWithAKey() {
        char ogre = CATALOGUE.monsters().get("ogre").glyph();
        assertThat(sheet().scene())
                .containsExactly(
                        "  #######    @ Oda",
                        "  #.@" + ogre + "..#    " + ogre + " ogre, the killer",
                        "  #....>#",
                        "  #######");
    }

    @Test
    void followsTheHistory() {
        List<HistoryEntry> history = List.of(
                new HistoryEntry(HistoryEntry.Kind.EPITAPH, "2026-03-04T05:07:00Z", "g1", "Too bold.", 0),
                new HistoryEntry(
                        HistoryEntry.Kind.TAKEN,
                        "2026-04-01T00:00:00Z",
                        "g2",
                        "Ash took a dagger from the ghostly Oda.",
                        0));
        GhostSheet sheet =
                new GhostSheet(Dossier.of(new Departed(bones("Oda", "human", List.of()), history, false)), CATALOGUE);
        assertThat(prose(sheet.history())).contains("\"Too bold.\"", "2026-04-01 Ash took a dagger");
        assertThat(sheet.belongings()).containsExactly("  ) a +1 dagger (since taken)", "    a lost lute");
        assertThat(sheet().history()).containsExactly("  Nobody has met the ghostly Oda yet.");
    }

    @Test
    void staysWithinThePageWhateverItHolds() {
        List<DeadHero.KnownSpell> spells = Stream.concat(
                        CATALOGUE.spells().all().stream().map(Spell::id), Stream.of("x".repeat(100)))
                .map(id -> known(id, 10))
                .toList();
        GhostSheet sheet =
                new GhostSheet(Dossier.of(Departed.fresh(bones("幽霊".repeat(30), "y".repeat(100), spells))), CATALOGUE);
        assertThat(Stream.concat(sheet.lines().stream(), sheet.compact().stream()))
                .allMatch(line -> Wrap.columns(line) <= PlainPage.WIDTH);
    }

    private static DeadHero.KnownSpell known(String id, int failure) {
        return new DeadHero.KnownSpell(id, failure, 3);
    }
}
