package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.protocol.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a ghost chooses to do, and when. */
class GhostHabitsTest {
    private static final Command WAIT = new Command.Wait();
    private static final String HALL = """
        ##################
        #@>W.............#
        ##################""";
    private static final String VAULT = """
        ##################
        #@>=W.............#
        ##################""";

    private static boolean movesWhenLeft(String map, int percent) {
        Scene scene = Scene.of(map);
        scene.move(Direction.EAST);
        Actor ghost = scene.ghost(Corpse.named("Edda").body(1000, 0, 0).bones());
        ghost.hp = 10 * percent;
        ghost.readyAt = Long.MAX_VALUE / 2;
        scene.submit(new Command.Traverse());
        assertThat(scene.play().world.place).isNotEqualTo(Scene.PLACE);
        return !ghost.pos.equals(scene.at('W'));
    }

    /** The turns on which a ghost does each of some things, known by a word of their messages. */
    private static Map<String, List<Integer>> turnsOf(Corpse corpse, String... words) {
        Scene scene = Scene.plain(HALL).wizard("xl 27");
        scene.ghost(corpse.bones());
        Map<String, List<Integer>> turns = new HashMap<>();
        Stream.of(words).forEach(word -> turns.put(word, new ArrayList<>()));
        for (int turn = 0; turn < 400; turn++) {
            scene.hero().hp = scene.play().maxHp(scene.hero());
            for (Report report : scene.submit(WAIT)) {
                Stream.of(words)
                        .filter(word -> report instanceof Report.Message message
                                && message.text().contains(word))
                        .forEach(word -> turns.get(word).add(scene.play().world.turn()));
            }
        }
        return turns;
    }

    @Test
    void aGhostQuitsTheStairsOnlyWhenUnderHalfItsHitPoints() {
        assertThat(movesWhenLeft(HALL, 49)).isTrue();
        assertThat(movesWhenLeft(HALL, 50)).isFalse();
    }

    @Test
    void aSealedGhostStaysWhereItIsHoweverHurt() {
        assertThat(movesWhenLeft(VAULT, 10)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"magic-dart,flint", "flint,magic-dart"})
    void aGhostFavoursWhatTheHeroCastMost(String favourite, String neglected) {
        String often = Games.CATALOGUE.spells().get(favourite).name();
        String seldom = Games.CATALOGUE.spells().get(neglected).name();
        Map<String, List<Integer>> casts =
                turnsOf(Corpse.named("Edda").spell(neglected, 0, 0).spell(favourite, 0, 90), often, seldom);
        assertThat(casts.get(seldom)).isNotEmpty();
        assertThat(casts.get(often)).hasSizeGreaterThan(2 * casts.get(seldom).size());
    }

    @Test
    void aDraconianHasAFewTurnsBetweenBreaths() {
        List<Integer> breaths =
                turnsOf(Corpse.named("Edda").species("draconian"), "breathes").get("breathes");
        assertThat(IntStream.range(1, breaths.size()).map(i -> breaths.get(i) - breaths.get(i - 1)))
                .hasSizeGreaterThan(20)
                .allMatch(gap -> gap >= 3);
    }
}
