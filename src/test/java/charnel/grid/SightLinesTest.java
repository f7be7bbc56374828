package charnel.grid;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.chance.Rng;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SightLinesTest {
    private static final Size SIZE = new Size(15, 15);

    private static BitSet scatteredWalls(long seed) {
        Rng rng = new Rng(seed);
        BitSet walls = new BitSet();
        IntStream.range(0, SIZE.area()).forEach(index -> walls.set(index, rng.oneIn(4)));
        return walls;
    }

    @Property(tries = 20, seed = "1")
    void sightIsSymmetricAndWhatIsSeenCanBeShotAt(@ForAll long seed) {
        BitSet walls = scatteredWalls(seed);
        List<Pos> open = SIZE.positions().stream()
                .filter(pos -> !walls.get(SIZE.index(pos)))
                .toList();
        Map<Pos, BitSet> views = open.stream()
                .collect(Collectors.toMap(
                        pos -> pos, pos -> FieldOfView.from(pos, FieldOfView.RADIUS, SIZE, walls::get)));
        for (Pos one : open) {
            assertThat(open.stream().filter(other -> views.get(one).get(SIZE.index(other))))
                    .allSatisfy(other -> {
                        assertThat(views.get(other).get(SIZE.index(one))).isTrue();
                        assertThat(Line.clear(one, other, 0, tile -> walls.get(SIZE.index(tile))))
                                .isPresent();
                    });
        }
    }

    @Test
    void aWallIsSeenAndHidesWhatIsBehindIt() {
        BitSet seen = FieldOfView.from(new Pos(0, 0), 7, new Size(9, 1), index -> index == 3);
        assertThat(seen.stream()).containsExactly(0, 1, 2, 3);
        assertThat(FieldOfView.from(new Pos(0, 0), 7, new Size(9, 1), index -> false)
                        .cardinality())
                .isEqualTo(8);
    }

    @Test
    void aLinePassesThroughItsTargetAndOn() {
        assertThat(Line.through(new Pos(0, 0), new Pos(2, 2), 3, tile -> false))
                .containsExactly(new Pos(1, 1), new Pos(2, 2), new Pos(3, 3));
    }

    @Test
    void distancesGoRoundWalls() {
        List<String> rows = List.of(".#.", ".#.", "...");
        DistanceMap map = DistanceMap.from(
                List.of(new Pos(0, 0)), new Size(3, 3), pos -> rows.get(pos.y()).charAt(pos.x()) == '.');
        assertThat(map.at(new Pos(2, 0))).isEqualTo(4);
        assertThat(map.reaches(new Pos(1, 0))).isFalse();
    }
}
