package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Skill;
import charnel.engine.Scene;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.rules.Experience;
import charnel.engine.world.Hero;
import charnel.protocol.Command;
import charnel.protocol.Training;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkillTargetsTest {
    @TempDir
    Path home;

    private final Scene scene = Scene.of("####\n#@<#\n####");

    private static void trainOnly(Scene scene, Skill... skills) {
        for (Skill skill : Skill.values()) {
            scene.submit(new Command.Train(skill, List.of(skills).contains(skill) ? Training.FOCUSED : Training.OFF));
        }
    }

    private static void gainLevels(Scene scene, int levels) {
        IntStream.range(0, levels).forEach(unused -> Experience.gainLevel(scene.play()));
        scene.submit(new Command.Wait());
    }

    /** All the points that the hero has put into skills, or holds back. */
    private static int points(Scene scene) {
        int points = scene.play().hero.unspentPoints;
        for (Skill skill : Skill.values()) {
            Hero.Study study = scene.play().hero.study(skill);
            int reached = study.level;
            for (study.level = 0; study.level < reached; study.level++) {
                points += PricesAndPoints.nextSkillLevel(scene.play(), skill);
            }
            points += study.points;
        }
        return points;
    }

    @Test
    void trainingStopsAtTheTargetAndWhatIsLeftIsKeptForTheNextSkill() {
        Scene plain = Scene.of("####\n#@<#\n####");
        trainOnly(plain, Skill.FIGHTING);
        trainOnly(scene, Skill.FIGHTING);
        assertThat(Player.in(home, scene).type("m=a4.5\n").screen()).containsPattern("a \\* Fighting .* 100% +4.5");
        gainLevels(plain, 6);
        gainLevels(scene, 6);
        assertThat(scene.log())
                .containsOnlyOnce(
                        "Your Fighting skill has met its target of 4.5, and its training stops.",
                        "No skill is being trained. Your experience is kept until one is.");
        assertThat(points(scene)).isEqualTo(points(plain));
        Player player = Player.in(home, scene).press(Key.ESCAPE, 'm');
        assertThat(player.screen()).containsPattern("a - Fighting +4.5").contains("No skill is being trained.");

        player.type("bb");
        gainLevels(plain, 1);
        gainLevels(scene, 1);
        assertThat(scene.play().hero.unspentPoints).isZero();
        assertThat(points(scene)).isEqualTo(points(plain));
    }

    @Test
    void whatOneSkillCannotTakeGoesToTheOthers() {
        trainOnly(scene, Skill.AXES, Skill.STEALTH);
        scene.submit(new Command.TrainTo(Skill.AXES, 10));
        gainLevels(scene, 5);
        assertThat(scene.play().hero.study(Skill.AXES)).matches(axes -> axes.level == 1 && axes.points == 0);
        assertThat(scene.play().hero.skill(Skill.STEALTH)).isGreaterThan(2);
        assertThat(scene.play().hero.unspentPoints).isZero();
    }

    @Test
    void aBadTargetIsRefusedWithItsReasonAndZeroClearsOne() {
        Player player = Player.in(home, scene).type("m=a9\n");
        assertThat(player.type("=aten\n").screen()).contains("\"ten\" is not a level.");
        assertThat(player.type("=a28\n").screen()).contains("No skill goes beyond 27.");
        assertThat(player.type("=a1\n").screen()).contains("already.", "9.0");
        assertThat(player.type("=a0\n").screen()).doesNotContain("9.0");
    }
}
