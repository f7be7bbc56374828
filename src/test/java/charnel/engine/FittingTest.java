package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Stat;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.protocol.Command;
import charnel.protocol.GearComparison;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an item is said to do to the hero, before they put it on. */
class FittingTest {
    private static final String ROOM = """
            ####
            #@.#
            ####""";

    private static ItemView carried(Scene scene, char letter) {
        return scene.view().inventory().stream()
                .filter(item -> item.letter() == letter)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"plate-armour", "robe", "helmet", "dagger", "shortbow"})
    void isWhatComesOfEquippingIt(String item) {
        Scene scene = Scene.of(ROOM).wizard("xl 12", "skill armour 9", "skill dodging 7");
        char letter = scene.give(item);
        GearComparison fitting = scene.view().tryOn(carried(scene, letter)).orElseThrow();
        assertThat(fitting.after()).isNotEqualTo(fitting.before());
        assertThat(scene.view().hero().stats().get(Stat.AC))
                .isEqualTo(fitting.before().ac());

        scene.insist(new Command.Equip(letter));
        HeroView hero = scene.view().hero();
        GearComparison.Figures after = fitting.after();
        assertThat(List.of(after.ac(), after.ev(), after.block(), after.maxDamage()))
                .containsExactly(
                        hero.stats().get(Stat.AC),
                        hero.stats().get(Stat.EV),
                        hero.stats().get(Stat.BLOCK),
                        hero.offence().maxDamage());
        assertThat(scene.view().tryOn(carried(scene, letter))).isEmpty();
    }

    @Test
    void givesAwayNoHiddenEnchantment() {
        Scene scene = Scene.of(ROOM);
        char plain = scene.give("helmet");
        char hidden = scene.give("helmet");
        Pack pack = scene.play().hero.pack;
        pack.replace(hidden, Item.of(scene.play().kind(pack.get(plain)), 1).withPlus(2));
        assertThat(scene.view().tryOn(carried(scene, hidden)))
                .isPresent()
                .isEqualTo(scene.view().tryOn(carried(scene, plain)));
    }
}
