package charnel.content.basic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class CaseTableTest {
    sealed interface Shape {}

    record Square(int side) implements Shape {}

    record Dot() implements Shape {}

    private final CaseTable<Shape, Integer, Integer> areas = new CaseTable<Shape, Integer, Integer>(Shape.class)
            .on(Square.class, (scale, square) -> scale * square.side() * square.side());

    @Test
    void aTableThatMissesARecordCannotBeBuilt() {
        assertThatThrownBy(areas::complete).hasMessageContaining("Dot");
    }

    @Test
    void eachRecordGoesToItsOwnRule() {
        BiFunction<Integer, Shape, Integer> area = areas.always(Dot.class, 0).complete();

        assertThat(List.of(area.apply(2, new Square(3)), area.apply(2, new Dot())))
                .containsExactly(18, 0);
    }
}
