package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Life;
import charnel.content.creature.MonsterKind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GhostBodyTest {
    private static MonsterKind of(Corpse corpse) {
        return GhostBody.asLived(corpse.ghost(), List.of());
    }

    @ParameterizedTest
    @CsvSource({"BLOWS,50", "STABS,50", "ATTACK_SPELLS,90", "SUMMONS,90"})
    void aCasterTurnsToItsTalentsMoreOften(Life.Habit habit, int percent) {
        assertThat(of(Corpse.named("Edda").habit(habit, 20)).talentChance()).isEqualTo(percent);
    }

    @Test
    void eachMoveCountsDouble() {
        assertThat(of(Corpse.named("Edda")).talents())
                .filteredOn("rush"::equals)
                .hasSize(2);
    }

    @Test
    void itCarriesItsRegrets() {
        assertThat(of(Corpse.named("Edda").carrying("potion-of-haste")).carries())
                .containsExactly("potion-of-haste");
    }
}
