package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.content.basic.Terrain;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No cheap action, repeated beside a foe, is a safe rest or an endless gain. */
class FreeLoopTest {
    private static final String BERSERKER = "orc-berserker";
    private static final String DOORWAY = """
            ########
            #a@'o..#
            ########""";

    private static final String PILLAR = """
            #######
            ###@###
            ##o8.##
            ###.###
            #######""";

    private static final String STATUES = """
            #########
            ##o.@..##
            #.88888.#
            #.88888.#
            ##.....##
            #########""";

    private static final String GLASS = """
            ########
            #@0:0W.#
            ########""";

    /** {@code arrange} sets the scene, and gives the command for each turn. */
    record Loop(String name, String map, Function<Scene, IntFunction<Command>> arrange) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Loop> loops() {
        return Stream.of(
                new Loop("shutting a door", DOORWAY, scene -> {
                    scene.monster('o', BERSERKER);
                    return turn -> shutOrWait(scene);
                }),
                new Loop("shutting a door, hasted", DOORWAY, scene -> {
                    scene.monster('o', BERSERKER);
                    scene.afflict(scene.hero(), "hasted", 500);
                    return turn -> shutOrWait(scene);
                }),
                new Loop("shutting a door on a ghost", DOORWAY, scene -> {
                    scene.ghost('o', Departed.fresh(Corpse.named("Edda").bones()));
                    return turn -> shutOrWait(scene);
                }),
                new Loop("walking round a pillar", PILLAR, scene -> circling(scene, scene.monster('o', "wight"))),
                new Loop(
                        "walking round statues, a step ahead",
                        STATUES,
                        scene -> circling(scene, scene.monster('o', "wight"))),
                new Loop("taking the stairs", "#####\n#@>o#\n#####", scene -> {
                    scene.move(Direction.EAST);
                    scene.monster('o', BERSERKER);
                    return turn -> new Command.Traverse();
                }),
                new Loop("riding a transporter", GLASS, scene -> {
                    scene.move(Direction.EAST);
                    scene.ghost(Corpse.named("Edda").bones());
                    return turn -> new Command.Traverse();
                }),
                new Loop("summoning", "#######\n#..@.o#\n#######", scene -> {
                    scene.monster('o', BERSERKER);
                    scene.wizard("learn call-vermin");
                    return turn ->
                            scene.play().hero.mp > 0 ? new Command.Invoke("call-vermin", null) : new Command.Wait();
                }),
                new Loop("swapping with an ally", "#####\n#a@o#\n#####", scene -> {
                    Actor ally = scene.monster('a', "troll");
                    ally.ally = true;
                    scene.monster('o', "ogre");
                    return turn -> {
                        scene.play()
                                .level()
                                .monsters()
                                .forEach(monster -> monster.hp = scene.play().maxHp(monster));

                        return new Command.Move(Direction.toward(scene.hero().pos, ally.pos));
                    };
                }),
                new Loop("speaking to a ghost", "####\n#@W#\n####", scene -> {
                    Bones bones = Corpse.named("Edda").bones();
                    scene.ghost(bones);
                    return turn -> turn % 2 == 0 ? new Command.Speak(bones.id()) : new Command.Wait();
                }));
    }

    @ParameterizedTest
    @MethodSource("loops")
    void theFoeKeepsStrikingAndNothingIsGained(Loop loop) {
        Scene scene = Scene.of(loop.map(), "human", "wizard").wizard("xl 20");
        IntFunction<Command> next = loop.arrange().apply(scene);
        int experience = scene.play().world.journal.experience;

        int lastHurt = 0;
        int longestRest = 0;
        for (int turn = 0; turn < 100; turn++) {
            // More than any one turn can take, so that the loop runs to its end.
            scene.hero().hp = scene.play().maxHp(scene.hero());
            List<Chronicle.Wound> before = scene.wounds();
            scene.insist(next.apply(turn));
            lastHurt = before.equals(scene.wounds()) ? lastHurt : turn;
            longestRest = Math.max(longestRest, turn - lastHurt);
        }
        assertThat(scene.hero().isAlive()).isTrue();
        assertThat(longestRest).isLessThan(35);
        assertThat(scene.play().world.journal.experience).isEqualTo(experience);
    }

    @Test
    void aHunterSmashesADoorThatIsShutInItsFace() {
        Scene scene = Scene.of(DOORWAY).wizard("xl 20");
        scene.monster('o', BERSERKER);
        scene.endure(20, new Command.CloseDoor(Direction.EAST));
        assertThat(scene.log()).containsOnlyOnce("The orc berserker smashes the door to splinters!");
        assertThat(scene.play().terrain(scene.at('@').plus(Direction.EAST))).isEqualTo(Terrain.FLOOR);
    }

    @Test
    void aDoorStillShutsOutABeast() {
        Scene scene = Scene.of(DOORWAY);
        scene.monster('o', "wolf");
        scene.submit(new Command.CloseDoor(Direction.EAST));
        scene.waitTurns(100);
        assertThat(scene.wounds()).isEmpty();
    }

    @Test
    void aShortRetreatIsSafeAndALongOneIsWarnedOf() {
        Scene scene = Scene.of(PILLAR).wizard("xl 20");
        IntFunction<Command> next = circling(scene, scene.monster('o', "wight"));
        IntStream.range(0, 19).forEach(turn -> scene.submit(next.apply(turn)));
        assertThat(scene.log()).noneMatch(line -> line.contains("spurt") || line.endsWith("you."));
        assertThat(scene.wounds()).isEmpty();
        scene.submit(next.apply(19));
        assertThat(scene.log()).contains("The wight tires of the chase, and puts on a spurt!");
    }

    private static Command shutOrWait(Scene scene) {
        return scene.play().terrain(scene.at('@').plus(Direction.EAST)) == Terrain.OPEN_DOOR
                ? new Command.CloseDoor(Direction.EAST)
                : new Command.Wait();
    }

    /** Goes round and round, never back to the tile just left. */
    private static IntFunction<Command> circling(Scene scene, Actor foe) {
        List<Pos> trail = new ArrayList<>(List.of(scene.hero().pos.plus(Direction.WEST)));
        return turn -> {
            Pos here = scene.hero().pos;
            Pos next = here.neighbours().stream()
                    .filter(tile -> scene.play().terrain(tile).isGround() && !tile.equals(foe.pos))
                    .min(Comparator.comparing(trail.get(trail.size() - 1)::equals))
                    .orElseThrow();
            trail.add(here);
            return new Command.Move(Direction.toward(here, next));
        };
    }
}
