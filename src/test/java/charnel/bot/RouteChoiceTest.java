package charnel.bot;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Awaited;
import charnel.bones.Departed;
import charnel.bot.sense.Personality;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.creature.God;
import charnel.content.dead.RuleSet;
import charnel.engine.Scene;
import charnel.engine.world.Level;
import charnel.ghost.Corpse;
import charnel.grid.Pos;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteChoiceTest {
    private static final String JUNCTION = """
            #######
            #@..ab#
            #######""";

    @ParameterizedTest
    @ValueSource(strings = {"Lair Playhouse", "Orc Stacks"})
    void eachRivalIsOftenChosen(String offer) {
        String[] branches = offer.split(" ");
        List<String> chosen = LongStream.range(0, 30)
                .mapToObj(seed -> firstEntered(junction(seed, branches), PlayStyle.FULL))
                .toList();
        for (String branch : branches) {
            assertThat(chosen).filteredOn(branch::equals).as(branch).hasSizeGreaterThan(8);
        }
    }

    @ParameterizedTest
    @EnumSource
    void goesWhereTheDeadWait(PlayStyle style) {
        for (String branch : List.of("Lair", "Playhouse")) {
            Scene scene = junction(1, "Lair", "Playhouse");
            scene.await(new Awaited(Departed.fresh(Corpse.named("Mira").bones()), branch + ":4", null));
            assertThat(firstEntered(scene, style)).isEqualTo(branch);
        }
    }

    @Test
    void runsForAPortalAndLeavesItForGood() {
        Scene scene = atTheWake();
        BotGame game = new BotGame(scene.engine());
        playUntil(game, () -> branch(scene).equals("Wake"));
        playUntil(game, () -> branch(scene).equals("D"));
        int known = scene.view().floors().size();
        playUntil(game, () -> scene.view().floors().size() > known);
    }

    @Test
    void goesOnPastAPortalThatHasClosed() {
        Scene scene = atTheWake();
        scene.waitTurns(300);
        assertThat(firstEntered(scene, PlayStyle.FULL)).isNotEqualTo("Wake");
    }

    @ParameterizedTest
    @ValueSource(strings = {"obol", "wend"})
    void joinsTheGodThatItIsToldTo(String god) {
        Scene scene = Scene.of(JUNCTION).wizard("goto Temple");
        playUntil(
                new BotGame(scene.engine(), PlayStyle.FULL, god),
                () -> scene.view().hero().god() != null);
        assertThat(scene.view().hero().god()).extracting(God::id).isEqualTo(god);
    }

    @Test
    void everyGodFindsWorshippersAndNoCasterJoinsOneWhoHatesSpells() {
        Set<String> casters = faiths("conjurer");
        assertThat(casters).contains("ilith").doesNotContain("gorm");
        assertThat(Stream.concat(casters.stream(), faiths("fighter").stream()).distinct())
                .hasSameSizeAs(TestContent.CATALOGUE.gods().all());
    }

    private static Set<String> faiths(String background) {
        return LongStream.range(0, 25)
                .filter(seed -> !Personality.of(seed).godless())
                .mapToObj(seed -> {
                    Scene scene = Scene.of(
                                    JUNCTION, Scene.setup("human", background, RuleSet.DEFAULT, seed), Scene.PLACE)
                            .wizard("goto Temple");
                    playUntil(
                            new BotGame(scene.engine()),
                            () -> scene.view().hero().god() != null);
                    return scene.view().hero().god().id();
                })
                .collect(Collectors.toSet());
    }

    private static Scene junction(long seed, String... branches) {
        Scene scene = Scene.of(JUNCTION, Scene.setup("human", "fighter", RuleSet.DEFAULT, seed), Scene.PLACE);
        Level level = scene.play().level();
        for (int i = 0; i < branches.length; i++) {
            Pos stairs = scene.at((char) ('a' + i));
            level.ground.set(stairs, Terrain.STAIRS_DOWN);
            level.subjects.put(stairs, branches[i] + ":1");
        }
        return scene;
    }

    private static Scene atTheWake() {
        Scene scene = Scene.of(JUNCTION, Scene.setup("minotaur", "fighter", RuleSet.DEFAULT, 1), new Place("D", 1))
                .wizard("xl 20");
        scene.wizard("goto " + scene.play().world.atlas.entrances().get("Wake"));
        List.copyOf(scene.play().level().monsters()).forEach(scene::slay);
        return scene;
    }

    /** The branch of the next floor that the bot goes to. */
    private static String firstEntered(Scene scene, PlayStyle style) {
        Place start = scene.view().floor().place();
        playUntil(
                new BotGame(scene.engine(), style, null),
                () -> !scene.play().world.place.equals(start));
        return branch(scene);
    }

    private static String branch(Scene scene) {
        return scene.play().world.place.branch();
    }

    private static void playUntil(BotGame game, BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            assertThat(game.isOver()).isFalse();
            game.step();
        }
    }
}
