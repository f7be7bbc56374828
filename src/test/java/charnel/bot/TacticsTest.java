package charnel.bot;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bot.sense.Personality;
import charnel.content.dead.RuleSet;
import charnel.engine.Scene;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TacticsTest {
    private static final String VAULT = """
            ###########
            #@........#
            #..:::::..#
            #..:.W.=..#
            #..:::::..#
            #........>#
            ###########""";

    @Test
    void drinksHealingWhenAboutToDie() {
        Scene scene = Scene.of("""
                ####
                #@a#
                ####""");
        char healing = scene.give("potion-of-healing");
        scene.monster('a', "orc");
        scene.hero().hp = 3;
        assertThat(new Bot(scene.view()).decide(List.of())).isEqualTo(new Command.Use(healing, null));
    }

    @Test
    void takesTheStairsFromWhatItCannotBeat() {
        Scene scene = Scene.of("""
                ##########
                #>.@....a#
                ##########""");
        scene.wizard("goto D:6", "goto D:5");
        scene.hero().pos = scene.at('@');
        scene.monster('a', "troll");
        playOn(scene, 4);
        assertThat(scene.view().floor().place()).isNotEqualTo(Scene.PLACE);
    }

    @Test
    void paysToBeHealedAndGildsOnlyWithSpareGold() {
        Scene scene = Scene.of("####\n#@a#\n####").wizard("god obol 60");
        Command gild = new Command.Invoke("gild-a-weapon", null);
        scene.play().hero.gold = 300;
        assertThat(commands(scene, 5)).doesNotContain(gild);
        scene.play().hero.gold = 600;
        assertThat(commands(scene, 5)).containsOnlyOnce(gild);
        scene.monster('a', "orc");
        scene.hero().hp = 3;
        assertThat(commands(scene, 1)).containsExactly(new Command.Invoke("pay-the-surgeon", null));
    }

    @Test
    void walksOnWoundedWhenRestWouldNotHeal() {
        for (boolean wend : List.of(false, true)) {
            Scene scene = Scene.of("################\n#@............>#\n################");
            if (wend) {
                scene.wizard("god wend");
            }
            scene.hero().hp = 5;
            assertThat(commands(scene, 5).stream().anyMatch(Command.Move.class::isInstance))
                    .isEqualTo(wend);
        }
    }

    @Test
    void aFastArcherBacksOffForAnotherShot() {
        Scene scene = Scene.of("############\n#.......@a.#\n############", "spriggan", "hunter");
        scene.monster('a', "orc");
        assertThat(commands(scene, 1)).containsExactly(new Command.Move(Direction.WEST));
    }

    @Test
    void curesPetrificationBeforeItSets() {
        Scene scene = Scene.of("####\n#@a#\n####");
        char curing = scene.give("potion-of-curing");
        scene.monster('a', "orc");
        assertThat(new Bot(scene.view()).decide(List.of())).isNotEqualTo(new Command.Use(curing, null));
        scene.afflict(scene.hero(), "petrifying", 2);
        assertThat(commands(scene, 1)).containsExactly(new Command.Use(curing, null));
    }

    private static List<Command> commands(Scene scene, int count) {
        scene.view();
        BotGame game = new BotGame(scene.engine());
        return Stream.generate(game::step)
                .filter(command -> !(command instanceof Command.Train))
                .limit(count)
                .toList();
    }

    @Test
    void leavesAStrongGhostSealedIn() {
        Scene scene = Scene.of(VAULT, careful(), Scene.PLACE);
        scene.ghost(
                Corpse.named("Mira").xl(20).body(200, 25, 15).weapon(18, null).bones());
        playOn(scene, 100);
        assertThat(scene.view().chronicle().ghosts()).singleElement().matches(meeting -> !meeting.fought());
        assertThat(scene.view().floor().place()).isNotEqualTo(Scene.PLACE);
    }

    @Test
    void beatsAndBuriesAWeakGhost() {
        Scene scene = Scene.of(VAULT, careful(), Scene.PLACE).wizard("xl 15");
        Bones mira = Corpse.named("Mira").xl(3).body(15, 0, 1).bones();
        scene.ghost(mira);
        playOn(scene, 400);
        assertThat(scene.encounter(mira).standing).isEqualTo(Chronicle.Standing.AT_REST);
    }

    private static Setup careful() {
        long seed = LongStream.iterate(1, next -> next + 1)
                .filter(next -> !Personality.of(next).rash())
                .findFirst()
                .orElseThrow();
        return Scene.setup("minotaur", "fighter", RuleSet.DEFAULT, seed);
    }

    /** Until the hero leaves the scene's floor. */
    private static void playOn(Scene scene, int mostCommands) {
        Bot bot = new Bot(scene.view());
        List<Report> reports = List.of();
        for (int i = 0; i < mostCommands && scene.view().floor().place().equals(Scene.PLACE); i++) {
            reports = scene.submit(bot.decide(reports));
        }
    }
}
