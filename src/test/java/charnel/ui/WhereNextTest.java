package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.engine.world.Shop;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The screen points to where there is still something to do. */
class WhereNextTest {
    private static final String ROOM = """
            ######
            #@.a.#
            ######""";

    @TempDir
    Path home;

    private String screenAt(String place) {
        return Player.in(
                        home, Scene.of(ROOM, Scene.setup("human", "fighter", Scene.PLAIN_RULES, 1), Place.parse(place)))
                .screen();
    }

    @Test
    void theRowOfKeysPointsUpWhereNoStairsLeadDown() {
        for (String place : List.of("Lair:4", "Gehenna:3", "Temple", "Fair")) {
            assertThat(screenAt(place)).as(place).contains("< stairs").doesNotContain("> stairs");
        }
        for (String place : List.of("Lair:3", "D:12", "Crypt:3", "Hell")) {
            assertThat(screenAt(place)).as(place).contains("> stairs");
        }
    }

    @Test
    void aFruitlessSearchOwnsUpToShopsThatWereNotEntered() {
        Scene scene = Scene.of(ROOM);
        scene.play().level().ground.set(scene.at('a'), Terrain.SHOP);
        scene.play().level().shops.put(scene.at('a'), new Shop("Odd's stall", 100, List.of()));
        Player player = Player.in(home, scene).type("l");
        assertThat(player.press(Key.control('F')).type("axe\n").words())
                .contains("matches \"axe\". You have yet to go into 1 shop.");
        player.type("l").press(Key.ESCAPE, Key.control('F')).type("mace\n");
        assertThat(player.words()).contains("matches \"mace\".").doesNotContain("\"mace\". You have yet");
    }
}
