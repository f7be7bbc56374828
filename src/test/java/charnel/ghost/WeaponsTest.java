package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.DeadHero;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import org.junit.jupiter.api.Test;

class WeaponsTest {
    private static final Catalogue ALL = TestContent.CATALOGUE;

    private static DeadHero.Weapon like(ItemKind kind, String name) {
        return new DeadHero.Weapon(
                name, kind.weapon().damage(), kind.weapon().skill().id(), null);
    }

    @Test
    void aWeaponThatIsNeverFoundLyingAboutIsKnownOnlyByName() {
        ItemKind trimmer = ALL.items().get("wick-trimmer");
        assertThat(Weapons.kindOf(like(trimmer, trimmer.name()), ALL)).contains(trimmer);
        assertThat(Weapons.kindOf(like(trimmer, "old sword"), ALL).orElseThrow().frequency())
                .isPositive();
    }

    @Test
    void aFixedArtefactHasAnOrdinaryWeaponOfItsSkillToStandForIt() {
        ItemKind artefact = ALL.items().get("trencherman");
        DeadHero.Weapon held = like(artefact, artefact.name());
        assertThat(Weapons.kindOf(held, ALL)).contains(artefact);
        assertThat(Weapons.ordinaryKindOf(held, ALL).map(ItemKind::id)).contains("war-axe");
    }

    @Test
    void aWeaponOfAnUnknownNameIsNeverTakenForAnArtefact() {
        for (int damage = 1; damage <= 30; damage++) {
            DeadHero.Weapon held = new DeadHero.Weapon("old sword", damage, "long-blades", null);
            assertThat(Weapons.kindOf(held, ALL).orElseThrow().frequency()).isPositive();
        }
    }
}
