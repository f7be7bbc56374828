package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Awaited;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Visitation;
import charnel.engine.Engine;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.WishProgress;
import charnel.engine.world.World;
import charnel.ghost.Corpse;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.ui.cell.Canvas;
import charnel.ui.display.Key;
import charnel.ui.hud.Glyphs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the map, the panel and the examine screens show of the dead. */
class LookTest {
    private static final String ROOM = """
        ###########
        #<........#
        #..@W...a.#
        #.........#
        ###########""";
    private static final String DEAD_END = """
        ######
        #@W..#
        ######""";
    private static final String VAULT = """
        ################
        #<....:::::::..#
        #..a..:.....:..#
        #....@=..W..:..#
        #.....:.....:..#
        #.....:::::::..#
        ################""";

    @TempDir
    Path home;

    private static Bones axeman(String name) {
        return Corpse.named(name)
                .xl(5)
                .body(60, 2, 5)
                .skill("axes", 5)
                .weapon(11, "flaming")
                .carrying("potion-of-might")
                .bones();
    }

    private Player player(Scene scene) {
        return Player.in(home, scene).press(Key.ESCAPE);
    }

    private static Scene windingUp(String map) {
        Scene scene = Scene.of(map).wizard("xl 15");
        Actor ghost = scene.ghost(axeman("Mira"));
        scene.submit(new Command.Cancel());
        ghost.windUp = new Actor.WindUp(
                "full-swing", ghost.pos, ghost.pos, scene.view().time(), ghost.hp);
        return scene;
    }

    /** Mira waits at {@code a}, and Tam's stain is at {@code W}. */
    private static Scene waiting(String wish) {
        Scene scene = Scene.of(ROOM);
        Departed mira = Departed.fresh(axeman("Mira"));
        Departed tam = Departed.fresh(axeman("Tam"));
        World world = scene.play().world;
        world.visitations.put(
                Scene.PLACE,
                new Visitation(
                        List.of(),
                        List.of(),
                        null,
                        null,
                        null,
                        List.of(tam),
                        List.of(
                                new Awaited(mira, "D:5", null),
                                new Awaited(Departed.fresh(axeman("Osk")), "D:9", null))));
        world.encounters.put(
                mira.id(), new Encounter(mira.id(), Scene.PLACE, scene.at('a'), Chronicle.Standing.WAITING));
        world.level().stains.put(scene.at('W'), tam.id());
        scene.submit(new Command.Wait());
        world.encounter(mira.id()).wish = new WishProgress(wish);
        return scene;
    }

    @Test
    void anAnnouncedMoveIsMarkedNamedAndExplained() {
        Player player = player(windingUp(ROOM));
        assertThat(player.screen()).contains("#<.***.", "#..@W*.").containsPattern("Full Swing +ON YOU NEXT");
        assertThat(player.type("x").words()).contains("break its sight of you, or deal it 10 more damage");
        assertThat(player.type("v").words()).contains("Coming Full Swing lands on the marks");
    }

    @Test
    void tabNeverFightsOnTheMarksButAMovementKeyDoes() {
        Scene scene = windingUp(ROOM);
        Player player = player(scene).type("\t\t");
        assertThat(player.words())
                .contains("Full Swing is about to land on you. Step off")
                .doesNotContain("to wait");
        assertThat(scene.view().time()).isZero();
        player.type("l");
        assertThat(scene.view().time()).isPositive();
    }

    @Test
    void tabDoesNotStepOntoTheMarks() {
        Scene scene = windingUp(ROOM.replace(".@W", "@.W"));
        assertThat(player(scene).type("\t").words())
                .contains("Full Swing lands next", "about to land on the tile ahead");
        assertThat(scene.view().time()).isZero();
    }

    @Test
    void withNoWayOffTheSecondTabFights() {
        Scene scene = windingUp(DEAD_END);
        Player player = player(scene).type("\t");
        assertThat(player.words()).contains("no step gets you clear");
        assertThat(scene.view().time()).isZero();
        player.type("\t");
        assertThat(scene.view().time()).isPositive();
    }

    @Test
    void theForecastComesWithNoKeyAndIsMadeAgainAfterTheMorgue() {
        Scene scene = Scene.of(VAULT).wizard("xl 20", "skill long-blades 20");
        scene.ghost(axeman("Mira"));
        Player player = player(scene).type("l");
        assertThat(player.words())
                .contains("Playing the fight out", "Brawler with a")
                .doesNotContain("Full Swing", "flaming", "Regrets");
        assertThat(player.awaitForecast().words())
                .contains("Played out 21 times, you won all", "lacks what its morgue")
                .containsPattern("ghost (trivial|low)\\?");
        assertThat(player.type("m").press(Key.ESCAPE).words())
                .contains("Playing the fight out", "Full Swing (announced", "Regrets A potion of might");
        assertThat(player.awaitForecast().words())
                .contains("Played out 21 times")
                .doesNotContain("lacks");
    }

    @Test
    void theThreatWordFollowsTheForecastAndHoldsStillBetweenTurns() {
        Scene scene = Scene.of(VAULT);
        scene.ghost(Corpse.named("Mira")
                .xl(15)
                .body(200, 10, 10)
                .skill("axes", 15)
                .weapon(18, "flaming")
                .bones());
        scene.submit(new Command.Cancel());
        Player player = player(scene).awaitForecast();

        assertThat(player.type(".").screen()).containsPattern("Mira's ghost +DEADLY");
        assertThat(player.type("xv").awaitForecast().words()).contains("you won none and died in");
    }

    @Test
    void rulesWithoutLivesKeepTheArithmetic() {
        Scene scene = Scene.plain(VAULT);
        scene.ghost(axeman("Mira"));
        assertThat(player(scene).type("l").words())
                .contains("Beating it should cost")
                .doesNotContain("Manner", "Playing the");
    }

    @Test
    void aWaitingGhostIsDrawnListedAndExamined() {
        Player player = player(waiting("vigil"));
        assertThat(player.screen()).contains("@3...W").containsPattern("W Mira's ghost +waiting");
        assertThat(player.press(Key.control('X')).screen()).contains("Mira's ghost  waiting", "Tam's stain");
        assertThat(player.press(Key.ESCAPE).type("xv").awaitForecast().words())
                .contains(
                        "To have someone keep watch",
                        "Leaves One of",
                        "outgrow it in 9 levels",
                        "Played out 21 times",
                        "60 HP")
                .doesNotContain("Full Swing");
        assertThat(player.type("m").press(Key.ESCAPE).words()).contains("Full Swing", "(flaming)");
    }

    @Test
    void aStainWithNoLastMomentsPromisesNoneAndSaysSo() {
        Scene scene = waiting("vigil");
        List.copyOf(scene.play().world.encounters.values()).forEach(met -> met.standing = Chronicle.Standing.AT_REST);
        scene.hero().pos = scene.at('W');
        scene.submit(new Command.Wait());
        assertThat(player(scene).press(Key.ESCAPE).type("..D").words())
                .contains("Nothing was kept of Tam's last moments.")
                .doesNotContain("no remains", "D shows how");
    }

    @Test
    void aStainGivesItsEpitaph() {
        assertThat(player(waiting("vigil")).type("xhhhh").words()).contains("Tam's stain", "Here lies Tam");
    }

    @Test
    void aVigilCountsDownInThePanelAndItsGroundIsLit() {
        Scene scene = waiting("vigil");
        scene.hero().pos = scene.at('a').plus(-2, 0);
        scene.submit(new Command.TakeUpWish(axeman("Mira").id()));
        Player player = player(scene);
        assertThat(player.screen()).contains("Mira's wish", "Keep watch for 24 turns");
        Canvas frame = player.display().frame();
        assertThat(frame.ink(frame.cursorX() + 1, frame.cursorY())).isEqualTo(Glyphs.GOAL);
        assertThat(frame.ink(frame.cursorX() - 1, frame.cursorY())).isNotEqualTo(Glyphs.GOAL);
        assertThat(player.type(".").screen()).contains("Keep watch for 23 turns");
    }

    @Test
    void theOverviewListsTheAwaited() {
        assertThat(player(waiting("vigil")).press(Key.control('O')).words())
                .containsPattern("D:5 W Mira, [^:]+: waiting")
                .containsPattern("D:9 W Osk, [^:]+: not yet found")
                .doesNotContain("stain");
    }

    @Test
    void fromInsideAVaultTheTransporterIsAWayOutAndOthersAreOutside() {
        Scene scene = Scene.of(VAULT.replace("#....@=..W..:..#", "#....0:0@..W:..#"));
        scene.play().level().vault.opened = true;
        scene.ghost(axeman("Mira"));
        scene.monster('a', "goblin");
        scene.submit(new Command.Cancel());
        Player player = player(scene);
        assertThat(player.screen()).contains("outside").doesNotContain("sealed in");
        assertThat(player.type("xv").words()).contains("The transporter out is beside you");
    }

    @Test
    void aWayOutThatWouldFailIsNotOffered() {
        Scene scene = Scene.of(VAULT);
        scene.ghost(axeman("Mira"));
        scene.give("scroll-of-teleportation");
        assertThat(player(scene).type("xv ").words()).contains("You have a scroll of teleportation");
        scene.afflict(scene.hero(), "laden", 50);
        assertThat(player(scene).type("xv ").words()).contains("You know no magical escape");
    }

    @Test
    void aWatchedDuelHasNoAlly() {
        Engine duel =
                Engine.duel(TestContent.CATALOGUE, 1, Departed.fresh(axeman("Mira")), Departed.fresh(axeman("Tam")));
        Player player = new Player(home, LaunchOptions.by("tester"))
                .opening(flow ->
                        flow.watch(duel, List.<Command>of(new Command.Wait()).iterator()));
        assertThat(player.screen()).contains("Mira's ghost", "Tam's ghost").doesNotContain("ally", "sealed in");
    }

    @Test
    void aPolymorphedGhostKeepsItsName() {
        Scene scene = Scene.of(ROOM).wizard("xl 20");
        Actor ghost = scene.ghost(axeman("Mira"));
        ghost.kind = "ogre";
        ghost.hp = 1;
        scene.submit(new Command.Cancel());
        Player player = player(scene);
        assertThat(player.screen()).contains("Mira the ogre");
        assertThat(player.type("xv").words())
                .contains("Mira the ogre", "killed by")
                .doesNotContain("Manner");
        scene.slay(ghost);
        assertThat(scene.view().chronicle().messages())
                .anyMatch(message -> message.text().contains("Mira the ogre"));
    }

    @Test
    void aGhostsTitleAndVictimsAreTold() {
        Scene scene = Scene.of(VAULT);
        HistoryEntry kill = new HistoryEntry(HistoryEntry.Kind.KILLED, "", "", "", -1, "Tam", null);
        scene.ghost('W', new Departed(axeman("Mira"), List.of(kill), false));
        assertThat(player(scene).type("xv").words())
                .contains("Mira " + TestContent.CATALOGUE.lexicon().renown().get(0) + ",", "slain Tam.");
    }

    @Test
    void theMorgueTellsWhatEachMoveAndRegretDoes() {
        Scene scene = Scene.of(VAULT);
        scene.ghost(axeman("Mira"));
        scene.submit(new Command.Cancel());
        assertThat(player(scene).type("xvm").press(Key.ESCAPE, Key.END).words())
                .contains(
                        "Full Swing, announced a turn ahead: strikes 3 blows",
                        "It carries, and will use: a potion of might");
    }
}
