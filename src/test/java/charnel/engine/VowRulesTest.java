package charnel.engine;

import static charnel.TestContent.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.content.basic.Stat;
import charnel.content.creature.Vow;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.engine.measure.Gates;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.protocol.Setup;
import charnel.sheet.describe.Describe;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class VowRulesTest {
    private static final String ROOM = """
            ########
            #@a...b#
            #>.....#
            ########""";

    static Stream<Vow> vows() {
        return CATALOGUE.vows().all().stream();
    }

    @ParameterizedTest
    @MethodSource("vows")
    void aVowRaisesTheScoreAsItsPageSays(Vow vow) {
        int plain = PricesAndPoints.score(sworn().play());

        assertThat(PricesAndPoints.score(sworn(vow.id()).play()))
                .isGreaterThan(plain)
                .isEqualTo(plain * (100 + vow.scorePercent()) / 100);
        assertThat(new Describe(CATALOGUE).vow(vow)).contains("Score +" + vow.scorePercent() + "%.");
    }

    @ParameterizedTest
    @CsvSource({"thirst, potion-of-might", "unlettered, scroll-of-fog"})
    void aForswornItemIsKept(String vow, String item) {
        for (Scene scene : List.of(sworn(), sworn(vow))) {
            char letter = scene.give(item);
            scene.insist(new Command.Use(letter, null));

            assertThat(scene.play().hero.pack.find(letter).isEmpty())
                    .isEqualTo(scene.play().world.setup.vows().isEmpty());
        }
    }

    @Test
    void thoroughnessTakesAThirdKey() {
        Branch last = CATALOGUE.branches().all().stream()
                .filter(branch -> branch.keysNeeded() > 0)
                .findFirst()
                .orElseThrow();

        assertThat(Gates.keysNeeded(sworn().play(), last)).isEqualTo(2);
        assertThat(Gates.keysNeeded(sworn("three-keys").play(), last)).isEqualTo(3);
    }

    @Test
    void theTurnedFaceNeitherBlinksNorTakesStairsWhileHunted() {
        Scene scene = sworn("no-retreat");
        scene.move(Direction.SOUTH);
        var stairs = scene.hero().pos;
        scene.insist(new Command.Use(scene.give("scroll-of-blinking"), scene.at('b')));
        scene.submit(new Command.Cancel());
        scene.monster('b', "rat").activity = MonsterView.Activity.HUNTING;
        scene.insist(new Command.Traverse());

        assertThat(scene.hero().pos).isEqualTo(stairs);
        assertThat(scene.log()).contains("You have sworn not to turn your back on a foe.");
    }

    @Test
    void oneGriefOutgrowsTheDeadSooner() {
        assertThat(levelsLeft(sworn("one-grief"))).isEqualTo(levelsLeft(sworn()) - 2);
    }

    @Test
    void fairWarningStabsNoSleeperAndCallsOutOnEachFloor() {
        for (Scene scene : List.of(sworn(), sworn("announced"))) {
            boolean vowed = !scene.play().world.setup.vows().isEmpty();
            Actor sleeper = scene.monster('a', "cyclops");
            sleeper.activity = MonsterView.Activity.ASLEEP;
            scene.move(Direction.EAST);
            assertThat(scene.log().stream().noneMatch(line -> line.startsWith("You stab")))
                    .isEqualTo(vowed);

            scene.slay(sleeper);
            scene.move(Direction.SOUTH);
            scene.insist(new Command.Traverse());
            assertThat(scene.log().contains("You call out your name and business."))
                    .isEqualTo(vowed);
        }
    }

    @Test
    void theShortFuseSpeedsEveryMonster() {
        assertThat(speedOfAnOgre(sworn("quick-dead"))).isEqualTo(speedOfAnOgre(sworn()) + 2);
    }

    private static int levelsLeft(Scene scene) {
        return scene.play()
                .dead
                .levelsLeft(scene.grave(
                        'b', Departed.fresh(Corpse.named("Edda").xl(14).bones())));
    }

    private static int speedOfAnOgre(Scene scene) {
        return scene.play().stats(scene.monster('b', "ogre")).get(Stat.SPEED);
    }

    private static Scene sworn(String... vows) {
        Setup setup = new Setup(
                "Ash", "human", "monk", 1, "local", RuleSet.DEFAULT, false, null, true, false, null, List.of(vows));
        Scene scene = Scene.of(ROOM, setup, Scene.PLACE).wizard("xl 12");
        scene.play().world.journal.experience = 1000;
        return scene;
    }
}
