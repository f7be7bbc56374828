package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Inherited;
import charnel.content.dead.RuleSet;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.protocol.MonsterView;
import charnel.protocol.Setup;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProhibitionsTest {
    private static final String ROOM = """
#######
#@>..r#
#######""";

    @TempDir
    Path home;

    @Test
    void aVowsRefusalHandsTheKeysBack() {
        Scene scene = Scene.of(
                ROOM,
                new Setup(
                        "Ash",
                        "human",
                        "fighter",
                        1,
                        "local",
                        RuleSet.DEFAULT,
                        false,
                        null,
                        true,
                        false,
                        null,
                        List.of("no-retreat", "unlettered")),
                Scene.PLACE);
        Actor rat = scene.monster('r', "rat");
        rat.activity = MonsterView.Activity.HUNTING;
        Player player = Player.in(home, scene).press(Key.ESCAPE);
        assertThat(player.type("l").press(Key.ESCAPE).type(">").words())
                .contains("You have sworn not to turn your back");
        assertThat(scene.view().floor().place()).isEqualTo(Scene.PLACE);

        scene.slay(rat);
        player.press(Key.ESCAPE).type("G>");
        assertThat(scene.view().floor().place()).isNotEqualTo(Scene.PLACE);
    }

    @Test
    void aHeroOfWendIsToldWhyRestDoesNothing() {
        Scene scene = Scene.of(ROOM).wizard("god wend");
        scene.view();
        scene.hero().hp = 5;
        assertThat(Player.in(home, scene).press(Key.ESCAPE).type("5").words())
                .contains("while you follow Wend. Seeing new ground will.");
        assertThat(scene.view().turn()).isZero();
    }

    @Test
    void theAbilityListShowsGoldAndOnceAFloor() {
        Scene scene = Scene.of(ROOM).wizard("god obol 160");
        assertThat(Player.in(home, scene).press(Key.ESCAPE).type("a").screen()).containsPattern("\\d+ gold +\\d+%");

        Scene heir = Scene.of(ROOM);
        heir.play()
                .hero
                .bequests
                .add(new Inherited("shade-at-the-door", "forlorn", "x", List.of("Osk"), null, null, null));
        heir.play().hero.changed();
        assertThat(Player.in(home, heir).press(Key.ESCAPE).type("a").screen()).containsPattern("once a floor +\\d+%");
    }
}
