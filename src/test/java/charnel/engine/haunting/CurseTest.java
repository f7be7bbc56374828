package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Stat;
import charnel.engine.Scene;
import charnel.engine.world.Pack;
import charnel.protocol.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a cursed belonging serves worse. */
class CurseTest {
    private static final String ROOM = "####\n#<@#\n####";

    private static char give(Scene scene, String item, int count, boolean cursed) {
        char letter = scene.give(item);
        Pack pack = scene.play().hero.pack;
        pack.replace(letter, pack.get(letter).withCount(count).withCurse(cursed));
        return letter;
    }

    private static int duds(int potions, boolean cursed) {
        Scene scene = Scene.of(ROOM, "human", "monk");
        char potion = give(scene, "potion-of-might", potions, cursed);
        int duds = 0;
        for (int i = 0; i < potions; i++) {
            scene.submit(new Command.Use(potion, null));
            duds += scene.hero().statuses().containsKey("mighty") ? 0 : 1;
            scene.hero().relieve("mighty");
        }
        assertThat(scene.play().hero.pack.find(potion)).isEmpty();
        return duds;
    }

    private static int evasionWearing(String item, boolean cursed) {
        Scene scene = Scene.of(ROOM, "human", "monk");
        scene.insist(new Command.Equip(give(scene, item, 1, cursed)));
        return scene.play().stats(scene.hero()).get(Stat.EV);
    }

    @Test
    void aCursedItemIsSpentForNothingOneUseInFour() {
        assertThat(duds(1000, true)).isBetween(215, 285);
        assertThat(duds(50, false)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ring-of-warmth", "amulet-of-thorns"})
    void cursedJewelleryCostsTwoEvasion(String item) {
        assertThat(evasionWearing(item, true)).isEqualTo(evasionWearing(item, false) - 2);
    }
}
