package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import charnel.protocol.Forecast;
import charnel.protocol.MonsterView;
import charnel.ui.display.Key;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Examining and aiming, by keys. */
class AimKeysTest {
    private static final String ROOM = """
            ###########
            #.........#
            #.@a.b...c#
            #<........#
            ###########""";

    @TempDir
    Path home;

    @Test
    void examiningGivesTheForecastsOwnNumbers() {
        Scene scene = Scene.of(ROOM);
        int goblin = scene.monster('b', "goblin").id;
        Forecast forecast = scene.view().forecast(goblin);
        Player player = Player.in(home, scene).type("x");
        assertThat(player.underCursor()).isEqualTo('g');
        assertThat(player.screen())
                .contains(
                        "You hit " + forecast.yours().hitPercent() + "%",
                        "It hits " + forecast.its().hitPercent() + "%");
        assertThat(player.type("v").screen()).contains("Chance to hit", "fewest " + forecast.turnsToKillYou());
        assertThat(player.press(Key.ESCAPE, Key.ESCAPE, Key.control('X')).screen())
                .contains("goblin", "3 east of you", "staircase up");
    }

    @Test
    void aCastersOddsCountBlowsAndSpellsApart() {
        Scene scene = Scene.of(ROOM, "deep-elf", "conjurer").wizard("xl 8");
        scene.monster('c', "orc");
        assertThat(Player.in(home, scene).type("xv").screen()).contains("Turns to kill", "with spells");
    }

    @Test
    void examiningGivesACasterTheOddsOfASpellUntilTheMagicRunsOut() {
        Scene scene = Scene.of(ROOM, "deep-elf", "conjurer");
        int orc = scene.monster('b', "orc").id;
        int most = scene.view().forecast(orc).spells().get(0).odds().maxDamage();
        Player player = Player.in(home, scene);
        assertThat(player.type("x").screen()).contains("Spells hit 100%, up to " + most + ".");
        scene.play().hero.mp = 0;
        assertThat(player.press(Key.ESCAPE).type(".x").screen())
                .contains("You hit ")
                .doesNotContain("Spells hit");
    }

    @Test
    void aSummoningAtItsLimitIsRefusedForNothingByEveryKey() {
        Scene scene = Scene.of(ROOM, "deep-elf", "summoner").wizard("xl 27", "skill summonings 27");
        Player player = Player.in(home, scene).type("ff");
        long time = scene.view().time();
        int mp = scene.view().hero().mp();
        assertThat(player.type("fza`").words()).contains("You have all the servants that it can call. (x3)");
        assertThat(scene.view().time()).isEqualTo(time);
        assertThat(scene.view().hero().mp()).isEqualTo(mp);
    }

    @Test
    void autofireUnderAnAnnouncedMoveSaysHowToShootAllTheSame() {
        Scene scene = Scene.of(ROOM, "deep-elf", "conjurer").wizard("xl 27");
        scene.monster('a', "gnoll-pikeman");
        Player player = Player.in(home, scene);
        for (int turn = 0; turn < 30 && scene.view().monsters().get(0).windUp() == null; turn++) {
            player.type(".");
        }
        assertThat(player.type("p").words()).contains("Step off the marks (*), or aim by hand.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"za\n", "p"})
    void aBlastAtAFoeCloseByIsAimedPastItToSpareTheHero(String keys) {
        Scene scene = Scene.of(ROOM, "deep-elf", "fighter")
                .wizard("xl 20", "skill conjurations 27", "skill spellcasting 27", "learn grapeshot");
        scene.monster('a', "ogre");
        Player player = Player.in(home, scene).type(keys);
        assertThat(player.words()).contains("You cast Grapeshot").doesNotContain("would harm");
    }

    @Test
    void aimingShowsThePathAndTheOddsAndCancellingCostsNothing() {
        Scene scene = Scene.of(ROOM).wizard("xl 10", "skill conjurations 20", "learn magic-dart");
        scene.monster('b', "ogre");
        Player player = Player.in(home, scene).type("za");
        assertThat(player.screen()).contains("@**", "Magic Dart (range", "Ogre, ", "damage");
        player.press(Key.ESCAPE);
        assertThat(scene.view().time()).isZero();
        player.type("za\n");
        assertThat(scene.view().hero().mp()).isLessThan(scene.view().hero().maxMp());
    }

    @Test
    void aBlastThatWouldHurtTheHeroIsWarnedOfAndAskedAbout() {
        Scene scene = Scene.of("######\n#<@a.#\n######")
                .wizard(
                        "xl 20",
                        "skill conjurations 27",
                        "skill fire-magic 27",
                        "skill spellcasting 27",
                        "learn fireball");
        scene.monster('a', "ogre");
        Player player = Player.in(home, scene).type("za");
        assertThat(player.screen()).contains("That would harm you");
        assertThat(player.type("\n").screen()).contains("y yes");
        player.type("n");
        assertThat(scene.view().time()).isZero();
    }

    @Test
    void aimingSaysWhenTheTargetIsImmune() {
        Scene scene = Scene.of(ROOM, "human", "necromancer");
        scene.monster('b', "skeleton");
        assertThat(Player.in(home, scene).type("za").screen()).contains("HP: IMMUNE");
    }

    @Test
    void anUnknownScrollOfBlinkingAsksWhereToLandAndWarnsAgainstCancelling() {
        Scene scene = Scene.of(ROOM);
        scene.monster('c', "ogre");
        char scroll = scene.give("scroll-of-blinking");
        scene.play().hero.discoveries.remove("scroll-of-blinking");
        Player player = Player.in(home, scene).type("r" + scroll);
        assertThat(player.words()).contains("its power is wasted", "Enter land there");
        assertThat(player.underCursor()).isEqualTo('@');
        player.type("lll\n");
        assertThat(scene.hero().pos).isEqualTo(scene.at('b'));
    }

    @Test
    void withNoLauncherFireAimsTheLastAimedSpell() {
        Scene scene = Scene.of(ROOM, "deep-elf", "conjurer").wizard("xl 9", "learn splinter-fan");
        scene.monster('b', "ogre");
        Player player = Player.in(home, scene);
        assertThat(player.type("f").screen()).contains("Magic Dart (range");
        assertThat(player.press(Key.ESCAPE).type("zbff").screen()).contains("Splinter Fan (range");
    }

    @Test
    void fireRepeatsASummoningAndAWandIsAimedUnderItsName() {
        Scene scene = Scene.of(ROOM, "deep-elf", "summoner").wizard("xl 27", "skill summonings 27");
        Player player = Player.in(home, scene).type("f");
        assertThat(scene.view().monsters()).anyMatch(MonsterView::ally);
        assertThat(player.type("V" + scene.give("wand-of-flame")).screen()).contains("Wand of flame (range");
    }
}
