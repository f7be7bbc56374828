package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.DeadHero.KnownSpell;
import charnel.bones.DeadHero.Resists;
import charnel.bones.DeadHero.Weapon;
import charnel.bones.Departed;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.engine.Scene;
import charnel.engine.measure.CastingRules;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.Setup;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The facts that a death writes down, which are all that a ghost is made from. */
class BonesMakerTest {
    private static final String ROOM = """
        #########
        #<@abcd.#
        #########""";

    private static Scene monk() {
        return Scene.of(
                ROOM, new Setup("Ash", "human", "monk", 1, "marged", "all", false, null, true, false), Scene.PLACE);
    }

    private static void equip(Scene scene, String item, UnaryOperator<Item> change) {
        char letter = scene.give(item);
        Pack pack = scene.play().hero.pack;
        pack.replace(letter, change.apply(pack.get(letter)));
        scene.insist(new Command.Equip(letter));
        assertThat(pack.isEquipped(letter)).as(item).isTrue();
    }

    private static void equip(Scene scene, String item) {
        equip(scene, item, UnaryOperator.identity());
    }

    private static Bones die(Scene scene) {
        return scene.wizard("die").view().ending().orElseThrow().bones();
    }

    private static int baseDamage(String weapon) {
        return Games.CATALOGUE.items().get(weapon).weapon().damage();
    }

    private static int failure(Scene scene, String spell) {
        return CastingRules.failure(scene.play(), Games.CATALOGUE.spells().get(spell));
    }

    @Test
    void theDeadHeroIsTheLivingOneWithAllTheirGearAndTraining() {
        Scene scene = monk().wizard("xl 12", "skill fighting 7", "skill axes 9", "skill conjurations 8")
                .wizard("skill stealth 0", "learn magic-dart", "learn force-lance", "learn fireball", "god ansa 10");
        equip(scene, "war-axe freezing", axe -> axe.withPlus(4));
        equip(scene, "leather-armour", armour -> armour.withPlus(2));
        equip(scene, "ring-of-earthing");
        equip(scene, "ring-of-second-sight");
        Stats powers = Stats.of(Map.of(Stat.RESIST_FIRE, 1, Stat.RESIST_COLD, -1, Stat.STRENGTH, 5, Stat.EV, 3));
        equip(scene, "cloak", cloak -> cloak.asArtefact("of Embers", powers));
        scene.endure(3, new Command.Invoke("magic-dart", scene.at('d')));
        scene.endure(1, new Command.Invoke("force-lance", scene.at('b')));
        Stats alive = scene.play().stats(scene.hero());
        int maxHp = scene.play().maxHp(scene.hero());
        List<KnownSpell> spells = List.of(
                new KnownSpell("magic-dart", failure(scene, "magic-dart"), 3),
                new KnownSpell("force-lance", failure(scene, "force-lance"), 1),
                new KnownSpell("fireball", failure(scene, "fireball"), 0));
        assertThat(spells).extracting(KnownSpell::failure).doesNotHaveDuplicates();
        assertThat(List.of(0, alive.get(Stat.AC), alive.get(Stat.EV), alive.get(Stat.STRENGTH)))
                .doesNotHaveDuplicates();

        assertThat(die(scene).hero())
                .isEqualTo(new DeadHero(
                        "Ash",
                        "human",
                        "monk",
                        12,
                        maxHp,
                        alive.get(Stat.AC),
                        alive.get(Stat.EV),
                        alive.get(Stat.STRENGTH),
                        new Resists(1, -1, 2),
                        true,
                        Map.of("fighting", 7, "axes", 9, "unarmed-combat", 5, "dodging", 4, "conjurations", 8),
                        new Weapon("war axe", baseDamage("war-axe"), "axes", "freezing"),
                        spells,
                        "ansa"));
    }

    @Test
    void whatIsOnlyCarriedCountsForNothing() {
        Scene scene = monk().wizard("give war-axe flaming", "give ring-of-second-sight", "give ring-of-warmth");
        DeadHero hero = die(scene).hero();
        assertThat(hero).isEqualTo(die(monk()).hero());
        assertThat(hero.weapon()).isNull();
        assertThat(hero.seesInvisible()).isFalse();
        assertThat(hero.resists()).isEqualTo(Resists.NONE);
    }

    @Test
    void aLauncherIsAWeaponLikeAnyOther() {
        Scene scene = monk();
        equip(scene, "longbow flaming", bow -> bow.withPlus(3));
        assertThat(die(scene).hero().weapon())
                .isEqualTo(new Weapon("longbow", baseDamage("longbow"), "ranged-weapons", "flaming"));
    }

    @Test
    void resistanceStopsAtImmunityAndWeaknessAtOneLevel() {
        Scene scene = monk();
        Stats powers = Stats.of(Map.of(Stat.RESIST_FIRE, 5, Stat.RESIST_COLD, -4));
        equip(scene, "cloak", cloak -> cloak.asArtefact("of Embers", powers));
        assertThat(die(scene).hero().resists()).isEqualTo(new Resists(3, -1, 0));
    }

    @Test
    void bonesNameThePlayerApartFromTheHero() {
        Bones bones = die(monk());
        assertThat(bones.player()).isEqualTo("marged");
        assertThat(bones.hero().name()).isEqualTo("Ash");
    }

    @Test
    void theUnburiedAreCompanionsButTheRestedAndStrangersAreNot() {
        Scene scene = monk().wizard("xl 20");
        scene.slay(scene.ghost('a', Departed.fresh(Corpse.named("Buried").bones())));
        scene.slay(scene.ghost('b', Departed.fresh(Corpse.named("Risen").bones())));
        scene.move(Direction.EAST);
        scene.endure(10, new Command.Dig());
        scene.waitTurns(30);
        scene.slay(scene.ghost('c', Departed.fresh(Corpse.named("Beaten").bones())));
        scene.ghost('d', new Departed(Corpse.named("Stranger").bones(), List.of(), true));
        assertThat(scene.play().world.encounters.values())
                .extracting(encounter -> encounter.standing)
                .containsExactly(Standing.AT_REST, Standing.HAUNTING, Standing.BEATEN, Standing.WALKING);

        assertThat(die(scene).companions()).containsExactlyInAnyOrder("risen", "beaten");
    }
}
