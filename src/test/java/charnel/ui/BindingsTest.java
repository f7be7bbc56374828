package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import charnel.grid.Pos;
import charnel.ui.display.Key;
import charnel.ui.options.Action;
import charnel.ui.options.Keymap;
import charnel.ui.options.OptionsFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A player's bindings, on every sort of screen. */
class BindingsTest {
    private static final String[] MENU_KEYS = {"key.menu-cancel = F9", "key.menu-accept = F10", "key.menu-down = F8"};

    @TempDir
    Path home;

    private static Scene scene() {
        Scene scene = RepeatKeysTest.conjurer();
        RepeatKeysTest.dummy(scene, 'b');
        return scene;
    }

    private static Pos cursor(Player player) {
        return new Pos(
                player.display().frame().cursorX(), player.display().frame().cursorY());
    }

    /** Each of these keys also has a usual meaning under some cursor. */
    @ParameterizedTest
    @ValueSource(strings = {"z", "f", "v", "e", ".", "+", "Enter", "Tab", ">", "0", "w", "x", "'"})
    void aMovementKeyMovesEveryCursor(String name) {
        Scene scene = scene();
        Player player = Player.in(home, scene, "key.north-west = " + name, "key.examine = F1");
        for (String opening : List.of("Z a", "F1", "X")) {
            Key.allNamed(opening).forEach(player::press);
            Pos before = cursor(player);
            player.press(Key.named(name).orElseThrow());
            assertThat(cursor(player)).as(opening).isEqualTo(before.plus(-1, -1));
            player.press(Key.ESCAPE);
        }
        assertThat(scene.view().time()).isZero();
    }

    @Test
    void aCursorsKeysCanBeReboundAndItsFooterShowsThem() {
        Scene scene = scene();
        Player player = Player.in(home, scene, "key.aim-fire = Space t", "key.map-stairs-up = F2", "key.north = e");
        assertThat(player.type("X").words()).contains("or F2 stairs", "'e exclude");
        player.type("'e");
        assertThat(player.words()).containsIgnoringCase("travel");
        assertThat(player.type("\033za\nf").words()).contains("Space or t fire");
        assertThat(scene.view().time()).isZero();
        player.type("t");
        assertThat(scene.view().time()).isPositive();
    }

    /** Whatever any action opens, the player's key closes, and a framed screen names it. */
    @Test
    void theCancelKeyClosesWhateverAnActionOpens() {
        Scene scene = scene();
        scene.give("potion-of-curing");
        Player player = Player.in(home, scene, MENU_KEYS);
        Keymap keys = OptionsFile.parse("", new byte[0]).keys();
        int opened = 0;
        for (Action action : Action.values()) {
            if (action != Action.SAVE && action.direction() == null) {
                String screen =
                        player.press(Key.named(keys.name(action)).orElseThrow()).screen();
                if (!screen.contains("? help")) {
                    opened++;
                    if (screen.startsWith("--") && !screen.contains("Enter done")) {
                        assertThat(screen)
                                .as("%s", action)
                                .doesNotContain("Esc back")
                                .doesNotContainPattern("\n Enter ");
                    }
                    assertThat(player.press(Key.function(9)).screen())
                            .as("%s", action)
                            .contains("? help");
                }
            }
        }
        assertThat(opened).isGreaterThan(20);
    }

    @Test
    void theScreensBeforeAGameObeyThemToo() {
        Player.writeOptions(home, MENU_KEYS);
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("\n").words()).contains("> n New game");
            assertThat(player.press(Key.function(8)).words()).doesNotContain("> n New game");
            assertThat(player.type("n").press(Key.function(8)).words()).contains("> b", "F10 play", "F9 back");
            assertThat(player.press(Key.function(10), Key.function(10)).words()).contains("? help");
        }
    }

    @Test
    void inAMenuMovementKeysMoveUnlessARowHasTheLetter() {
        Player player = Player.in(home, Scene.of(RepeatKeysTest.HALL), "key.south = k a", "key.north = w");
        assertThat(player.type("ik").screen()).contains("> b");
        assertThat(player.type("w").screen()).contains("> a");
        assertThat(player.type("a").screen()).doesNotContain("Inventory");
    }

    @Test
    void aLetterBoundInMenusWinsAndItsRowShowsHowToReachIt() {
        Player player = Player.in(home, Scene.of(RepeatKeysTest.HALL), "key.menu-down = a");
        assertThat(player.type("ia").screen()).contains("Inventory", "> b", "'a ");
        assertThat(player.type("'a").screen()).doesNotContain("Inventory").contains("put away");
    }

    @Test
    void aBoundLetterIsStillTextInAField() {
        Player.writeOptions(home, "key.menu-cancel = q", "key.menu-accept = Space");
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("n Jo q'Tal\n").words()).contains("Jo q'Tal the");
        }
    }

    @Test
    void aFileFromBeforeAKeyHadAUseKeepsItWithoutComplaint() {
        Scene scene = Scene.of(RepeatKeysTest.HALL);
        Player player = Player.in(home, scene, "key.east = 0 p Q ` ( )");
        assertThat(player.screen()).contains("? help");
        player.type("0pQ`()");
        assertThat(scene.hero().pos).isEqualTo(scene.at('c').plus(1, 0));
    }

    @Test
    void theTitleHeroAndSkillListsShowADisplacedLetter() {
        Player.writeOptions(home, "key.menu-down = n b");
        try (Player player = Player.atTitle(home)) {
            assertThat(player.words()).contains(">'n New game");
            assertThat(player.type("'n").words()).contains("Who goes down?", " 'b ");
            assertThat(player.type("\n\nm").words()).contains("Skills", " 'b + ");
        }
    }

    @Test
    void aLetterBoundInMenusWinsInDroppingAndLookingUpButIsTextInAnInscription() {
        Scene scene = Scene.of(RepeatKeysTest.HALL);
        Player player = Player.in(home, scene, "key.menu-down = a m", "key.menu-accept = ,");
        assertThat(player.type("da").words()).contains("> b", "'a - ", ", drop", "', all");
        assertThat(player.type("'a").words()).contains("1 selected");
        assertThat(player.type("\033/m").words()).contains("Look up what?", "'m a monster");
        player.type("\033{'aam,\n");
        assertThat(scene.view().inventory().get(0).inscription()).isEqualTo("am,");
    }
}
