package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.content.dead.HauntKind;
import charnel.content.dead.RuleSet;
import charnel.engine.Scene;
import charnel.engine.world.Encounter;
import charnel.grid.Direction;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a haunt costs a hero of its own level who stands idle, and that digging at once is the answer. */
class HauntThreatTest {
    private static final List<String> SPECIES = List.of("human", "troll", "spriggan", "deep-dwarf");
    private static final int SEEDS = 12;
    private static final int IDLE_TURNS = 60;
    private static final String ROOM = """
            ###########
            #.........#
            +...@W....#
            #.........#
            ###########""";

    /** What the turns after a haunt's rising took. {@code hindered} counts those spent with a harmful status. */
    private record Toll(boolean died, int lowestHpPercent, int itemsLost, int hindered) {
        boolean isMinded() {
            return died || lowestHpPercent <= 75 || itemsLost > 0 || hindered >= IDLE_TURNS * 2 / 3;
        }
    }

    static Stream<Arguments> troublemakers() {
        return HauntKind.TEMPERAMENTS.stream()
                .filter(id -> !id.equals("murderous") && !id.equals("forlorn"))
                .flatMap(id -> Stream.of(4, 12, 24).map(level -> Arguments.of(id, level)));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 12, 24})
    void theMurderousKillsTheIdle(int level) {
        assertThat(tolls("murderous", level)).allMatch(Toll::died);
    }

    @ParameterizedTest
    @MethodSource("troublemakers")
    void theOthersMostlyCostTheIdleHealthOrBelongingsOrTheirFitnessToFight(String temperament, int level) {
        assertThat(tolls(temperament, level)).filteredOn(Toll::isMinded).hasSizeGreaterThanOrEqualTo(SEEDS * 3 / 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 12, 24})
    void theForlornTakesNothing(int level) {
        assertThat(tolls("forlorn", level)).allMatch(toll -> toll.lowestHpPercent() == 100 && toll.itemsLost() == 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 12, 24})
    void aHeroWithHalfTheirHealthWhoDigsAtOnceNearlyAlwaysBuriesTheMurderous(int level) {
        assertThat(IntStream.range(0, 40).filter(seed -> !buries(beaten("murderous", level, seed))))
                .hasSizeLessThanOrEqualTo(1);
    }

    private static boolean buries(Scene scene) {
        scene.hero().hp /= 2;
        scene.move(Direction.EAST);
        for (int turn = 0;
                turn < IDLE_TURNS && scene.hero().isAlive() && mira(scene).awaitsBurial();
                turn++) {
            scene.submit(new Command.Dig());
        }
        return scene.hero().isAlive() && mira(scene).standing == Standing.AT_REST;
    }

    private static List<Toll> tolls(String temperament, int level) {
        return IntStream.range(0, SEEDS)
                .mapToObj(seed -> idle(beaten(temperament, level, seed)))
                .toList();
    }

    private static Toll idle(Scene scene) {
        while (mira(scene).standing != Standing.HAUNTING) {
            scene.waitTurns(1);
        }
        int items = scene.play().hero.pack.letters().size();
        int end = scene.play().world.turn() + IDLE_TURNS;
        int lowest = 100;
        int hindered = 0;
        while (scene.hero().isAlive() && scene.play().world.turn() < end) {
            int before = scene.play().world.turn();
            scene.waitTurns(1);
            lowest = Math.min(lowest, 100 * scene.hero().hp / scene.play().maxHp(scene.hero()));
            if (scene.hero().statuses().keySet().stream()
                    .anyMatch(id -> ALL.statuses().get(id).harmful())) {
                hindered += scene.play().world.turn() - before;
            }
        }
        return new Toll(
                !scene.hero().isAlive(),
                lowest,
                items - scene.play().hero.pack.letters().size(),
                hindered);
    }

    /** A fighter who has just beaten a ghost of their own level. */
    private static Scene beaten(String temperament, int level, int seed) {
        String species = SPECIES.get(seed % SPECIES.size());
        Scene scene = Scene.of(ROOM, Scene.setup(species, "fighter", RuleSet.DEFAULT, seed), Scene.PLACE);
        scene.slay(scene.ghost(
                'W', Departed.fresh(Stage.ofTemperament(temperament).xl(level).bones())));
        return scene.wizard("xl " + level, "skill fighting " + (2 + level * 2 / 3));
    }

    private static Encounter mira(Scene scene) {
        return scene.play().world.encounter("mira");
    }
}
