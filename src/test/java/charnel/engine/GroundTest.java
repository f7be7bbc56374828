package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Element;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.engine.measure.Delays;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.Movement;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Report;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ground takes part in fights. */
class GroundTest {
    @Test
    void fireRunsThroughGrassAndStopsAtWater() {
        Scene scene =
                Scene.of("############\n#@..\"\"\"~\"\"\"#\n#...\"\"\"~\"\"\"#\n#...\"\"\"~\"\"\"#\n############");
        Clouds.touch(scene.play(), new Pos(4, 2), Element.FIRE, 1, Source.impersonal(scene.hero().pos, "a test"));
        scene.waitTurns(30);
        assertThat(scene.play().level().ground.rows().subList(1, 4)).containsOnly("#......~\"\"\"#");
    }

    @Test
    void coldBridgesDeepWaterAndFireNeverTakesTheWayAway() {
        Scene scene = Scene.of("#####\n#@{.#\n#####");
        assertThat(scene.move(Direction.EAST)).singleElement().isInstanceOf(Report.Refusal.class);
        Clouds.touch(scene.play(), new Pos(2, 1), Element.COLD, 1, Source.impersonal(scene.hero().pos, "a test"));
        Clouds.touch(scene.play(), new Pos(2, 1), Element.FIRE, 1, Source.impersonal(scene.hero().pos, "a test"));
        scene.move(Direction.EAST);
        assertThat(scene.hero().pos).isEqualTo(new Pos(2, 1));
        assertThat(scene.view().lastDelay()).isGreaterThan(Delays.TURN);
    }

    @ParameterizedTest
    @CsvSource({"terrier,CLOSED_DOOR", "goblin,OPEN_DOOR"})
    void aClosedDoorStopsBeastsButNotHands(String monster, Terrain door) {
        Scene scene = Scene.of("######\n#@'.a#\n######");
        scene.monster('a', monster);
        scene.submit(new Command.CloseDoor(Direction.EAST));
        scene.endure(5, new Command.Wait());
        assertThat(scene.play().terrain(new Pos(2, 1))).isEqualTo(door);
    }

    @Test
    void aHunterFindsItsWayRoundDeepWater() {
        Scene scene = Scene.of("#######\n#@{{{a#\n#.{{{.#\n#.....#\n#######");
        Actor goblin = scene.monster('a', "goblin");
        scene.endure(8, new Command.Wait());
        assertThat(goblin.pos.isAdjacentTo(scene.hero().pos)).isTrue();
    }

    @Test
    void noBlinkOrTeleportLandsOnAnIsland() {
        Scene scene = Scene.of("#########\n#<@...{a#\n#########");
        Set<Pos> landings = new HashSet<>();
        for (int i = 0; i < 50; i++) {
            Movement.blink(scene.play(), scene.hero(), Source.impersonal(scene.hero().pos, "a test"));
            landings.add(scene.hero().pos);
            Movement.teleport(scene.play(), scene.hero());
            landings.add(scene.hero().pos);
        }
        assertThat(landings).hasSize(5).doesNotContain(scene.at('a'));
    }

    @Test
    void aTrapAsksBeforeItIsSteppedOn() {
        Scene scene = Scene.of("####\n#@^#\n####");
        scene.play().level().subjects.put(new Pos(2, 1), "net-trap");
        scene.move(Direction.EAST);
        assertThat(scene.hero().pos).isEqualTo(scene.at('@'));
        scene.submit(new Command.Confirm());
        assertThat(scene.log()).contains("You set off the net trap!");
    }

    @Test
    void anAdjacentHunterGetsABlowInAndFollowsUpTheStairs() {
        Scene scene = Scene.of("#####\n#@<a#\n#####").wizard("xl 20");
        scene.move(Direction.EAST);
        scene.monster('a', "ogre");
        scene.submit(new Command.Traverse());
        assertThat(scene.view().floor().place()).isEqualTo(new Place("D", 4));
        assertThat(scene.log())
                .anyMatch(line -> line.matches("The ogre \\w+ you.*|You block the ogre's attack."))
                .contains("The ogre follows you.");
    }

    @Test
    void theLastDoorTakesBothKeys() {
        Scene scene = Scene.of("####\n#@>#\n####");
        scene.play().level().subjects.put(new Pos(2, 1), "Charnel");
        scene.wizard("give ember-key").move(Direction.EAST);
        assertThat(scene.submit(new Command.Traverse()))
                .containsExactly(new Report.Refusal("The way is locked. You need 1 more key."));
    }
}
