package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.chance.Rng;
import charnel.ui.display.Click;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random keys and resizes, on deep floors with ghosts. Nothing may throw or be cut off, and Esc must always lead out. */
class StormTest {
    private static final int KEYS = Integer.getInteger("storm.keys", 1000);
    private static final String COMMON = "ooo\t\t\t\n\n hjklyubnabc>xvzifgYp`0)";

    @TempDir
    Path home;

    private static int anyKey(Rng rng) {
        int key = switch (rng.below(10)) {
            case 0, 1 -> Key.ESCAPE;
            case 2 -> rng.oneIn(2) ? rng.between(Key.function(12), 31) : anyMouse(rng);
            case 3, 4, 5 ->
                rng.oneIn(50) ? rng.pick(List.of(0x6F22, 0x1F480, 0x301, 0x202E)) : rng.between(' ', Key.BACKSPACE);
            default -> COMMON.charAt(rng.below(COMMON.length()));
        };
        return key == Key.INTERRUPT || key == 'S' || key == Key.control('S') ? '?' : key;
    }

    private static int anyMouse(Rng rng) {
        return rng.oneIn(4)
                ? rng.pick(List.of(Key.WHEEL_UP, Key.WHEEL_DOWN, Key.pasted('q')))
                : new Click(!rng.oneIn(3), rng.below(100), rng.below(30)).key();
    }

    private Player begin(Rng rng) {
        String background = rng.pick(TestContent.CATALOGUE.backgrounds().all()).id();
        Player player =
                Player.asWizard(home, Player.WIDE_NAME.substring(3) + rng.below(1_000_000), background, rng.nextLong());
        for (int i = 0; i < 12; i++) {
            player.wizard(
                    "give " + rng.pick(TestContent.CATALOGUE.items().all()).id(),
                    "learn " + rng.pick(TestContent.CATALOGUE.spells().all()).id());
        }
        return player.wizard("xl 20", "skill spellcasting 27", "goto D:5", "reveal");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void neverThrowsOrSticks(long seed) {
        Rng rng = new Rng(seed);
        begin(rng).die().close();
        Player player = begin(rng);
        for (int count = 1; count <= KEYS; count++) {
            player.press(anyKey(rng));
            if (rng.oneIn(10)) {
                player.waitMillis(rng.below(700));
            }
            if (rng.oneIn(60)) {
                player.resize(rng.between(1, 79), rng.between(1, 40))
                        .press(anyKey(rng))
                        .resize(rng.oneIn(2) ? 80 : rng.between(80, 140), rng.oneIn(2) ? 24 : rng.between(24, 50));
            }
            if (count % 200 == 0 && !player.hasLeft()) {
                for (int i = 0; i < 6; i++) {
                    player.waitMillis(500).press(Key.ESCAPE);
                }
                assertThat(player.screen()).containsAnyOf("? help", "n  New game", "N new game");
            }
            if (player.hasLeft() || count % 400 == 0) {
                player.close();
                player = begin(rng);
            }
        }
        player.close();
    }
}
