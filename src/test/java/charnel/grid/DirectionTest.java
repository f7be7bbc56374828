package charnel.grid;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DirectionTest {
    private static final Pos HERE = new Pos(50, 30);

    @Test
    void aBearingIsTheNearestPointOfTheCompass() {
        assertThat(Direction.bearing(HERE, HERE.plus(-41, 2))).isEqualTo(Direction.WEST);
        assertThat(Direction.bearing(HERE, HERE.plus(3, -20))).isEqualTo(Direction.NORTH);
        assertThat(Direction.bearing(HERE, HERE.plus(-20, 12))).isEqualTo(Direction.SOUTH_WEST);
        assertThat(Direction.ALL)
                .allSatisfy(way ->
                        assertThat(Direction.bearing(HERE, HERE.plus(way))).isEqualTo(way));
    }
}
