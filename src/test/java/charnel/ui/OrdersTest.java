package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.grid.Direction;
import charnel.protocol.MonsterView;
import charnel.ui.display.Key;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrdersTest {
    private static final String HALL = """
            ####################
            #........n.........#
            #.....@.a....f.....#
            #<.................#
            ####################""";

    @TempDir
    Path home;

    private final Scene scene = Scene.of(HALL).wizard("xl 27");
    private final Actor ally = scene.monster('a', "ogre");

    OrdersTest() {
        ally.ally = true;
    }

    private Player player() {
        return Player.in(home, scene).press(Key.ESCAPE);
    }

    private Actor helpless(char mark) {
        Actor foe = scene.monster(mark, "rat");
        scene.afflict(foe, "paralysed", 500);
        return foe;
    }

    @Test
    void anAllyPassesTheNearFoeForTheOneThatItIsSentAgainstAndThenFightsAsBefore() {
        Actor near = helpless('n');
        Actor far = helpless('f');
        assertThat(player().type("t").screen()).contains("What are your orders?", "a attack", "r fall back");
        assertThat(player().type("ta+\n").words()).contains("You tell your ally to attack the rat.");
        for (int turn = 0; turn < 30 && far.isAlive(); turn++) {
            assertThat(near.hp).isEqualTo(scene.play().maxHp(near));
            scene.waitTurns(1);
        }
        assertThat(far.isAlive()).isFalse();
        scene.waitTurns(30);
        assertThat(near.isAlive()).isFalse();
    }

    @Test
    void aWaitingAllyStrikesWhatIsBesideItButStaysUntilItIsCalled() {
        Actor near = helpless('n');
        Actor far = helpless('f');
        Player player = player().type("tghhhh");
        scene.waitTurns(30);
        assertThat(ally.pos).isEqualTo(scene.at('a'));
        assertThat(near.isAlive()).isFalse();

        player.press(Key.ESCAPE).type("tf");
        scene.waitTurns(10);
        assertThat(ally.pos.distanceTo(scene.hero().pos)).isEqualTo(2);
        assertThat(far.isAlive()).isTrue();
    }

    @Test
    void aFollowerLeavesAFoeAloneWhileItIsInSight() {
        Actor far = helpless('f');
        player().type("tf");
        scene.waitTurns(20);
        assertThat(ally.pos).isEqualTo(scene.at('a'));
        scene.slay(far);
        scene.waitTurns(3);
        Actor next = helpless('f');
        scene.waitTurns(30);
        assertThat(next.isAlive()).isFalse();
    }

    @Test
    void anAllyBreaksOffToFallBack() {
        Actor near = helpless('n');
        assertThat(player().type("trh").words()).contains("fall back to the west");
        scene.waitTurns(20);
        assertThat(ally.pos).isEqualTo(scene.at('a').plus(-5, 0));
        assertThat(near.hp).isEqualTo(scene.play().maxHp(near));
    }

    @Test
    void aWaitingAllyTakesNoStairs() {
        player().type("tg");
        scene.wizard("goto D:1");
        assertThat(scene.play().level().monsters()).doesNotContain(ally);
        scene.wizard("goto D:5");
        scene.hero().pos = ally.pos.plus(Direction.WEST);
        player().type("tf");
        assertThat(scene.wizard("goto D:1").play().level().monsters()).contains(ally);
    }

    @Test
    void aShoutWakesSleepersAndAnOrderThatNobodyHearsIsFree() {
        Scene alone = Scene.of("#######\n#@#a..#\n#<#####\n#######");
        Actor sleeper = alone.monster('a', "rat");
        sleeper.activity = MonsterView.Activity.ASLEEP;
        Player player = Player.in(home, alone);
        assertThat(player.type("tf").screen()).contains("No ally is near enough to hear.");
        assertThat(player.type("ta").screen()).contains("There is no foe in view.");
        assertThat(alone.view().time()).isZero();
        assertThat(player.type("tttt").screen()).contains("You shout");
        assertThat(sleeper.activity).isNotEqualTo(MonsterView.Activity.ASLEEP);
    }

    @Test
    void anOrderWhoseLetterCancelsIsReachedByThePrefixAndIsNotFired() {
        helpless('f');
        Player player = Player.in(home, scene, "key.menu-cancel = a").press(Key.ESCAPE);
        assertThat(player.type("t").screen()).contains("'a attack");
        assertThat(player.type("a").screen()).contains("? help");
        assertThat(player.type("t'a").screen()).contains("give the order").doesNotContain("fire");
        assertThat(player.type("\n").words()).contains("You tell your ally to attack the rat.");
    }
}
