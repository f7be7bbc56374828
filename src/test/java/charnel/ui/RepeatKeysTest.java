package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import charnel.ui.cell.Canvas;
import charnel.ui.display.Click;
import charnel.ui.display.Key;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The last command again, a count, and autofire, by keys. */
class RepeatKeysTest {
    static final String HALL = """
            ################
            #..............#
            #.@a.b.c.......#
            #..............#
            ################""";

    @TempDir
    Path home;

    static Scene conjurer() {
        return Scene.of(HALL, "deep-elf", "conjurer").wizard("xl 27");
    }

    static int spent(Scene scene) {
        return scene.view().hero().maxMp() - scene.view().hero().mp();
    }

    private static int full(Scene scene) {
        return scene.view().catalogue().monsters().get("ogre").hp();
    }

    /** A big foe that does nothing. */
    static Actor dummy(Scene scene, char mark) {
        Actor foe = scene.monster(mark, "ogre");
        scene.afflict(foe, "paralysed", 500);
        return foe;
    }

    @Test
    void backtickStepsAgainAndAMenuInBetweenChangesNothing() {
        Scene scene = Scene.of(HALL);
        Player player = Player.in(home, scene);
        assertThat(player.type("`").words()).contains("no command to repeat");
        player.type("l`i\033`");
        assertThat(scene.hero().pos).isEqualTo(scene.at('b'));
    }

    @Test
    void backtickFollowsTheSameFoeAndStopsWhenItIsGone() {
        Scene scene = conjurer();
        Actor near = dummy(scene, 'a');
        near.pos = near.pos.plus(0, -1);
        Actor far = dummy(scene, 'b');
        Player player = Player.in(home, scene).type("za+\n");
        int hp = far.hp;
        far.pos = far.pos.plus(0, 1);
        player.type("````");
        assertThat(far.hp).isLessThan(hp);
        assertThat(near.hp).isEqualTo(full(scene));

        scene.slay(far);
        long time = scene.view().time();
        assertThat(player.type("`").words()).contains("Your target is gone.");
        assertThat(scene.view().time()).isEqualTo(time);
    }

    @Test
    void backtickZapsAWandAgainWithoutAsking() {
        Scene scene = Scene.of(HALL);
        dummy(scene, 'b');
        char wand = scene.give("wand-of-flame");
        Player.in(home, scene).type("V" + wand + "\n`");
        assertThat(scene.view().turn()).isEqualTo(2);
    }

    @Test
    void backtickNeverDropsASecondThing() {
        Scene scene = Scene.of(HALL);
        char potion = scene.give("potion-of-curing");
        scene.give("potion-of-curing");
        assertThat(Player.in(home, scene).type("d1" + potion + "\n`").words()).contains("That cannot be repeated.");
    }

    @Test
    void aCountGivesTheCommandThatOftenAndEscapeGivesNone() {
        Scene scene = Scene.of(HALL);
        Player player = Player.in(home, scene);
        assertThat(player.type("012").words()).contains("How many times", "12");
        player.type("s");
        assertThat(scene.view().turn()).isEqualTo(12);
        player.type("03\n6");
        assertThat(scene.hero().pos).isEqualTo(scene.at('b'));
        player.type("09\03309i\033l");
        assertThat(scene.hero().pos).isEqualTo(scene.at('b').plus(1, 0));
        assertThat(player.type("0s").words()).contains("A count needs a number");
    }

    @Test
    void aCountStopsForAFoeAndSaysSo() {
        Scene scene = Scene.of(HALL);
        scene.monster('c', "goblin");
        assertThat(Player.in(home, scene).type("050s").words()).contains("A goblin comes into view.");
        assertThat(scene.view().turn()).isEqualTo(1);
    }

    @Test
    void aCountOfAttacksGoesOnAgainstTheFoeInView() {
        Scene scene = conjurer();
        dummy(scene, 'a');
        Player.in(home, scene).type("s04za\n");
        assertThat(scene.view().turn()).isEqualTo(5);

        Scene melee = Scene.of(HALL);
        dummy(melee, 'a');
        Player.in(home, melee).type("s03l");
        assertThat(melee.view().time()).isEqualTo(10 + 3L * melee.view().lastDelay());
    }

    @Test
    void aGamePlayedWithEveryShortcutReplays() {
        Player.writeOptions(home, "macro.F1 = z a Enter");
        try (Player player = Player.asWizard(home, "Ash", "conjurer", 7)) {
            player.wizard("xl 27").type("\03305s");
            Canvas frame = player.display().frame();
            player.press(new Click(true, frame.cursorX() - 1, frame.cursorY()).key());
            player.wizard("spawn ogre").type("\033Qap\033`\033").press(Key.function(1), Key.ESCAPE, Key.control('P'));
            assertThat(player.words().split("You cast Magic Dart", -1)).hasSize(4);
            player.press(Key.ESCAPE, Key.control('Q')).type("Y");
        }
        Player.verifyReplay(home);
    }

    @Test
    void aCountOfBlowsDoesNotWalkOnOverTheDead() {
        Scene scene = Scene.of(HALL).wizard("xl 27");
        dummy(scene, 'a').hp = 1;
        Pos start = scene.hero().pos;
        Player.in(home, scene).type("020l");
        assertThat(scene.view().monsters()).isEmpty();
        assertThat(scene.hero().pos).isEqualTo(start);
    }

    @Test
    void autofireCastsTheReadySpellAtTheNearestFoe() {
        Scene scene = conjurer();
        Player player = Player.in(home, scene);
        assertThat(player.type("p").words()).contains("p Magic Dart 1 MP", "No enemy is in view.");
        Actor near = dummy(scene, 'b');
        Actor far = dummy(scene, 'c');
        player.type("spp").press(Key.SHIFT_TAB).type("`");
        assertThat(scene.view().turn()).isEqualTo(5);
        assertThat(near.hp).isLessThan(full(scene));
        assertThat(far.hp).isEqualTo(full(scene));
    }

    @Test
    void autofireRefusesForFreeWhenHurtDrainedOrInItsOwnBlast() {
        Scene scene = Scene.of("#####\n#@a.#\n#####", "deep-elf", "conjurer")
                .wizard("xl 27", "skill fire-magic 27", "skill conjurations 27", "learn fireball");
        dummy(scene, 'a');
        Player player = Player.in(home, scene);
        assertThat(player.type(")p").words()).contains("Ready: Fireball.", "That would harm you");
        scene.play().hero.mp = 0;
        assertThat(player.type("(p").words())
                .contains(scene.view().spells().get(0).obstacle());
        scene.hero().hp = 1;
        assertThat(player.type("p").words()).contains("too badly hurt");
        assertThat(scene.view().time()).isZero();
    }

    @Test
    void autofireWillNotShootThroughAnAlly() {
        Scene scene = Scene.of(HALL, "human", "hunter");
        dummy(scene, 'c');
        Actor friend = scene.monster('a', "wolf");
        friend.ally = true;
        Player player = Player.in(home, scene);
        assertThat(player.type("p").words()).contains("No shot at the ogre.");
        assertThat(scene.view().time()).isZero();
        scene.slay(friend);
        player.type("p");
        assertThat(scene.view().time()).isPositive();
    }

    @Test
    void aWandIsFiredOnlyOnceItHasBeenReadied() {
        Scene scene = Scene.of(HALL);
        dummy(scene, 'b');
        scene.give("wand-of-flame");
        Player player = Player.in(home, scene);
        assertThat(player.type("p").words()).contains("Nothing is ready. Q readies a wand.");
        assertThat(player.type("Qa").words()).contains("p wand of flame");
        assertThat(player.type("f").words()).contains("Wand of flame (range");
        player.type("\033p");
        assertThat(scene.view().turn()).isEqualTo(1);
    }

    @Test
    void whatIsReadyOutlastsASaveAndReplays() {
        try (Player player = Player.asWizard(home, "Ash", "conjurer", 7)) {
            player.wizard("xl 27", "learn call-vermin").type("\033");
            assertThat(player.words()).contains("p Magic Dart");
            assertThat(player.type("zb\033").words()).contains("p Call Vermin");
            player.press(Key.INTERRUPT);
        }
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("c").words()).contains("p Call Vermin");
            player.wizard("give wand-of-flame").type("\033Qc").press(Key.INTERRUPT);
        }
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("c").words()).contains("p wand of flame");
            player.wizard("die");
        }
        Player.verifyReplay(home);
    }

    @Test
    void readyingLeavesTheCommandToRepeat() {
        Scene scene = Scene.of(HALL);
        scene.give("wand-of-flame");
        Player.in(home, scene).type("sQa`");
        assertThat(scene.view().turn()).isEqualTo(2);
    }

    @Test
    void everyShortcutCanBeReboundAndTheHelpFollows() {
        Scene scene = Scene.of(HALL).wizard("xl 27", "learn magic-dart");
        scene.give("wand-of-flame");
        Player player = Player.in(
                home,
                scene,
                "key.repeat = F1",
                "key.count = F2",
                "key.autofire = F3",
                "key.quiver = F4",
                "key.quiver-previous = F5",
                "key.quiver-next = F6");
        assertThat(player.type("\033?s").words())
                .contains("F1 repeat", "F2 a count", "F3 fire what", "F4 ready a", "F5 F6 ready the", "wheel scroll");
        player.press(Key.ESCAPE);
        for (char usual : "`0pQ()".toCharArray()) {
            assertThat(player.press(usual).words()).contains(usual + " does nothing here.");
        }
        player.press(Key.function(2)).type("3s").press(Key.function(1));
        assertThat(scene.view().turn()).isEqualTo(4);
        assertThat(player.press(Key.function(4)).type("b").words()).contains("F3 wand of flame");
        assertThat(player.press(Key.function(5)).words()).contains("F3 Magic Dart");
        assertThat(player.press(Key.function(6)).words()).contains("F3 wand of flame");
        dummy(scene, 'b');
        assertThat(scene.view().monsters()).hasSize(1);
        assertThat(player.press(Key.ESCAPE, Key.function(3)).words()).contains("the ogre");
        assertThat(scene.view().turn()).isEqualTo(5);
    }
}
