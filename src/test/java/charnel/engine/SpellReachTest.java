package charnel.engine;

import static charnel.TestContent.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.ItemKind;
import charnel.engine.measure.CastingRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A caster who has trained one school is never left with nothing to learn. */
class SpellReachTest {
    private static final int USABLE = 25;

    @ParameterizedTest
    @CsvSource({"conjurer, conjurations", "wizard, conjurations", "summoner, summonings", "necromancer, necromancy"})
    void atLevelNineEveryBookInReachHasSomethingCastable(String background, String school) {
        Scene scene = Scene.of("###\n#@#\n###", "human", background)
                .wizard("xl 9", "skill spellcasting 6", "skill " + school + " 9");

        assertThat(CATALOGUE.items().all())
                .filteredOn(kind -> !kind.spells().isEmpty() && kind.fromDanger() <= 12)
                .isNotEmpty()
                .filteredOn(book -> book.spells().stream()
                        .noneMatch(id -> CastingRules.failure(
                                        scene.play(), CATALOGUE.spells().get(id))
                                <= USABLE))
                .extracting(ItemKind::id)
                .isEmpty();
    }
}
