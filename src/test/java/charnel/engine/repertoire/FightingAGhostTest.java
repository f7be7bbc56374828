package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.content.basic.Stat;
import charnel.content.creature.God;
import charnel.content.creature.MonsterKind;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import org.junit.jupiter.api.Test;

/** The ways in which a hero can learn of a ghost, get the better of it, or get away. */
class FightingAGhostTest {
    private static final Bones MIRA = Corpse.named("Mira")
            .weapon(10, "flaming")
            .spell("magic-dart", 0, 1)
            .carrying("helmet")
            .bones();
    private static final String HALL = """
            ##############
            #@>W.........#
            #............#
            ##############""";

    private static MonsterKind known(Scene scene) {
        return scene.view().monsters().stream()
                .filter(monster -> monster.ghost() != null)
                .findFirst()
                .orElseThrow()
                .kind();
    }

    @Test
    void itsBrandAndSpellsAreHiddenUntilItUsesThem() {
        Scene scene = Scene.plain(HALL, "human", "monk").wizard("xl 20");
        scene.ghost(MIRA);
        assertThat(known(scene).talents()).isEmpty();
        assertThat(known(scene).attacks().get(0).brand()).isNull();

        scene.endure(60, Stage.WAIT);

        assertThat(known(scene).talents()).containsOnly("magic-dart");
        assertThat(known(scene).attacks().get(0).brand()).isEqualTo("flaming");
    }

    @Test
    void itsMorgueTellsItsBrandAndSpells() {
        Scene scene = Scene.plain(HALL);
        Stage.freeze(scene.ghost(MIRA));
        scene.waitTurns(1);

        scene.submit(new Command.ReadMorgue(MIRA.id()));

        assertThat(known(scene).talents()).containsOnly("magic-dart");
        assertThat(known(scene).attacks().get(0).brand()).isEqualTo("flaming");
    }

    @Test
    void itGetsABlowInAtTheStairsButNeverFollows() {
        Scene scene = Scene.plain(HALL).wizard("xl 20");
        scene.move(Direction.EAST);
        Actor ghost = scene.ghost(Corpse.named("Mira").bones());
        Level above = scene.play().level();

        scene.submit(new Command.Traverse());

        assertThat(scene.log())
                .anyMatch(line -> line.matches("Mira's ghost (hits|misses) you.*|You block Mira's ghost.*"));
        assertThat(scene.play().level()).isNotSameAs(above);
        assertThat(above.monsters()).containsExactly(ghost);
        assertThat(ghost.pos).isEqualTo(scene.at('W'));
    }

    @Test
    void leftBadlyHurtItGoesAwayFromTheStairs() {
        Scene scene = Scene.of(HALL).wizard("xl 20");
        scene.move(Direction.EAST);
        Pos stairs = scene.hero().pos;
        Actor ghost = scene.ghost(MIRA);
        ghost.hp /= 3;

        scene.submit(new Command.Traverse());

        assertThat(ghost.pos.distanceTo(stairs)).isGreaterThan(FieldOfView.RADIUS);
    }

    @Test
    void kikubaaqudghaGivesDispelUndeadAtThreeStars() {
        int threeStars = God.STARS.get(2);

        assertThat(Scene.of(HALL)
                        .wizard("god kikubaaqudgha " + (threeStars - 1))
                        .play()
                        .hero
                        .library)
                .doesNotContain("dispel-undead");
        assertThat(Scene.of(HALL).wizard("god kikubaaqudgha " + threeStars).play().hero.library)
                .contains("dispel-undead");
    }

    @Test
    void aFlashFromAfarBlindsItForAWhile() {
        Scene scene = Scene.of(HALL, "human", "tourist");
        Actor ghost = Stage.freeze(scene.ghost(MIRA));

        scene.insist(new Command.Use(scene.give("camera"), ghost.pos));
        assertThat(scene.play().has(ghost, Stat.BLIND)).isTrue();

        scene.waitTurns(50);
        assertThat(scene.play().has(ghost, Stat.BLIND)).isFalse();
    }

    @Test
    void aFlashFromBesideItBlindsItForGoodSoThatItsHoardCanBeTaken() {
        Scene scene = Scene.of(HALL, "human", "tourist").wizard("xl 20");
        scene.move(Direction.EAST);
        Actor ghost = scene.ghost(MIRA);

        scene.insist(new Command.Use(scene.give("camera"), ghost.pos));
        scene.move(Direction.WEST);
        for (int turn = 0;
                turn < 500 && (turn < 100 || ghost.pos.x() < scene.at('W').x() + 5);
                turn++) {
            scene.endure(1, Stage.WAIT);
        }
        scene.endure(2, new Command.Move(Direction.EAST));
        scene.submit(new Command.PickUp(0));

        assertThat(scene.play().has(ghost, Stat.BLIND)).isTrue();
        assertThat(scene.log()).noneMatch(line -> line.contains("casts"));
        assertThat(scene.view().inventory()).anyMatch(item -> item.name().contains("helmet"));
    }

    @Test
    void polymorphGivesItALivingBodyAndKillingThatBeatsIt() {
        Scene scene = Scene.of(HALL);
        Actor ghost = Stage.freeze(scene.ghost(MIRA));

        scene.insist(new Command.Use(scene.give("wand-of-polymorph"), ghost.pos));
        assertThat(scene.play().stats(ghost).isLiving()).isTrue();
        assertThat(scene.encounter(MIRA).standing).isEqualTo(Chronicle.Standing.WALKING);

        scene.slay(ghost);
        assertThat(scene.encounter(MIRA).standing).isEqualTo(Chronicle.Standing.BEATEN);
    }

    @Test
    void aWandOfStrikingPassesThroughItFourTimesInFive() {
        Scene scene = Scene.of(HALL);
        Actor ghost =
                Stage.freeze(scene.ghost(Corpse.named("Mira").body(2000, 0, 0).bones()));
        char wand = scene.give("wand-of-striking");
        int zaps = 500;
        scene.play().hero.pack.replace(wand, scene.play().hero.pack.get(wand).withCharges(zaps));

        scene.endure(zaps, new Command.Use(wand, ghost.pos));

        assertThat(scene.log().stream()
                        .filter(line -> line.contains("through Mira's ghost"))
                        .count())
                .isBetween(360L, 440L);
    }

    @Test
    void aBansheeWailsAtVeryLowHealthWithNoGhostAbout() {
        Scene scene = Scene.of(HALL, "human", "monk").wizard("xl 10");
        scene.monster('W', "ogre");

        for (int turn = 0; turn < 500 && scene.log().stream().noneMatch(line -> line.contains("banshee")); turn++) {
            scene.hero().hp = ALL.monsters().get("ogre").attacks().get(0).damage() + 1;
            scene.submit(Stage.WAIT);
        }

        assertThat(scene.log()).anyMatch(line -> line.contains("banshee"));
        assertThat(scene.hero().hp).isBetween(1, scene.play().maxHp(scene.hero()) / 5);
    }
}
