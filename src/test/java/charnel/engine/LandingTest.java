package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Inherited;
import charnel.content.basic.Terrain;
import charnel.content.power.Cloud;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every way of moving that the player can choose asks what a step would. */
class LandingTest {
    private static final String ROOM = """
            #########
            #@a.bc..#
            #.......#
            #########""";

    /** {@code arrange} gives the command that would put the hero on {@code landing}. */
    record Means(String name, char landing, Function<Scene, Command> arrange) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Means> means() {
        return Stream.of(
                new Means("a step", 'a', scene -> new Command.Move(Direction.EAST)),
                new Means("past an ally", 'a', scene -> {
                    foe(scene, 'a').ally = true;
                    return new Command.Move(Direction.EAST);
                }),
                new Means("a scroll", 'b', scene -> new Command.Use(scene.give("scroll-of-blinking"), scene.at('b'))),
                new Means(
                        "a blink beside a foe",
                        'b',
                        scene -> new Command.Use(scene.give("scroll-of-blinking"), foe(scene, 'c').pos)),
                new Means("a spell", 'b', scene -> spell(scene, "controlled-blink", scene.at('b'))),
                new Means("changing places", 'b', scene -> spell(scene, "change-places", foe(scene, 'b').pos)),
                new Means("a god's leap", 'b', scene -> prayer(scene, "ilith", "footnote", scene.at('b'))),
                new Means("a god's charge", 'b', scene -> prayer(scene, "gorm", "headlong", foe(scene, 'c').pos)),
                new Means(
                        "a bequest's charge",
                        'b',
                        scene -> bequest(scene, "first-to-the-table", "bull-rush", foe(scene, 'c').pos)),
                new Means(
                        "a bequest's swap",
                        'a',
                        scene -> bequest(scene, "underfoot", "duck-under", foe(scene, 'a').pos)),
                new Means("an artefact's swap", 'a', scene -> {
                    scene.insist(new Command.Equip(scene.give("ushers-bodkin")));
                    foe(scene, 'a');
                    return new Command.Move(Direction.EAST);
                }));
    }

    @ParameterizedTest
    @MethodSource("means")
    void asksBeforeEveryHarmfulCloudAndNoOther(Means means) {
        Scene scene = scene("human");
        Command command = means.arrange().apply(scene);
        Pos landing = scene.at(means.landing());
        for (Cloud cloud : scene.play().catalogue.clouds().all()) {
            cloud(scene, landing, cloud.id());
            boolean hidesTheFoe = scene.view().monsters().size()
                    < scene.play().level().monsters().size();
            if (!cloud.effects().isEmpty() && !hidesTheFoe) {
                scene.submit(command);
                assertThat(question(scene)).as(cloud.id()).contains("the " + cloud.name());
                assertThat(scene.hero().pos).isEqualTo(scene.at('@'));
            }
        }
        cloud(scene, landing, "flame");
        scene.submit(command);
        scene.submit(new Command.Confirm());
        assertThat(scene.hero().pos).isEqualTo(landing);
    }

    @ParameterizedTest
    @MethodSource("means")
    void doesNotAskOneWhoIsImmune(Means means) {
        Scene scene = scene("mummy");
        Command command = means.arrange().apply(scene);
        cloud(scene, scene.at(means.landing()), "poison");
        scene.submit(command);
        assertThat(scene.hero().pos).isEqualTo(scene.at(means.landing()));
    }

    @ParameterizedTest
    @MethodSource("means")
    void neverEndsOnATrapUnasked(Means means) {
        Scene scene = scene("human");
        Command command = means.arrange().apply(scene);
        Pos landing = scene.at(means.landing());
        scene.play().level().ground.set(landing, Terrain.TRAP);
        scene.play().level().subjects.put(landing, "spike-trap");
        scene.submit(command);
        assertThat(scene.hero().pos).isNotEqualTo(landing);
        if (scene.hero().pos.equals(scene.at('@'))) {
            assertThat(question(scene)).contains("the spike trap");
        }
    }

    @ParameterizedTest
    @MethodSource("means")
    void anUnseenFoeNeverLandsTheHeroInACloudUnasked(Means means) {
        Scene scene = scene("human");
        Command command = means.arrange().apply(scene);
        scene.play().level().monsters().forEach(foe -> scene.afflict(foe, "unseen", 50));
        Pos landing = scene.at(means.landing());
        cloud(scene, landing, "flame");
        scene.submit(command);
        if (means.name().equals("a blink beside a foe")) {
            assertThat(scene.hero().pos).isNotEqualTo(landing).matches(scene.at('c')::isAdjacentTo);
        } else {
            assertThat(question(scene)).contains("the blaze");
            scene.submit(new Command.Confirm());
            assertThat(scene.hero().pos).isEqualTo(landing);
        }
    }

    @Test
    void aChargeThatAnUnseenFoeCutsShortShunsClouds() {
        Scene scene = scene("human");
        Command charge = prayer(scene, "gorm", "headlong", foe(scene, 'c').pos);
        Pos between = scene.at('a').plus(Direction.EAST);
        Actor lurker = foe(scene, 'b');
        lurker.pos = between;
        scene.afflict(lurker, "unseen", 50);
        cloud(scene, scene.at('a'), "flame");
        scene.submit(charge);
        assertThat(scene.hero().pos).isNotIn(scene.at('@'), scene.at('a')).matches(between::isAdjacentTo);
    }

    @Test
    void aTransporterAsksBothWays() {
        Scene scene = Scene.of("#######\n#@0:0W#\n#######").wizard("xl 20");
        scene.move(Direction.EAST);
        for (Pos end : List.of(scene.at('W').plus(Direction.WEST), scene.hero().pos)) {
            cloud(scene, end, "flame");
            scene.submit(new Command.Traverse());
            assertThat(question(scene)).startsWith("You would land in the blaze.");
            scene.submit(new Command.Confirm());
            assertThat(scene.hero().pos).isEqualTo(end);
            scene.play().level().clouds.clear();
        }
    }

    @Test
    void aRandomBlinkOfOnesOwnShunsClouds() {
        Scene scene = scene("human");
        scene.play().level().ground.find(Terrain::isGround).stream()
                .filter(tile -> !tile.equals(scene.at('@')) && !tile.equals(scene.at('c')))
                .forEach(tile -> cloud(scene, tile, "flame"));
        scene.submit(spell(scene, "blink", null));
        assertThat(scene.hero().pos).isEqualTo(scene.at('c'));
    }

    private static Scene scene(String species) {
        return Scene.of(ROOM, species, "wizard")
                .wizard("xl 27", "skill spellcasting 27", "skill translocations 27", "skill short-blades 27", "heal");
    }

    private static Actor foe(Scene scene, char mark) {
        Actor foe = scene.monster(mark, "hydra");
        scene.afflict(foe, "paralysed", 50);
        return foe;
    }

    private static Command spell(Scene scene, String id, @Nullable Pos target) {
        scene.wizard("learn " + id);
        return new Command.Invoke(id, target);
    }

    private static Command prayer(Scene scene, String god, String id, Pos target) {
        scene.wizard("god " + god + " 200");
        return new Command.Invoke(id, target);
    }

    private static Command bequest(Scene scene, String bequest, String ability, Pos target) {
        scene.play().hero.bequests.add(new Inherited(bequest, "forlorn", "x", List.of("Osk"), null, null, null));
        scene.play().hero.changed();
        return new Command.Invoke(ability, target);
    }

    private static void cloud(Scene scene, Pos pos, String id) {
        scene.play().level().clouds.put(pos, new Level.Puff(id, 20, 1, Actor.NOBODY, null, null));
    }

    private static String question(Scene scene) {
        return scene.view().prompt().map(Prompt::question).orElse("none, after " + scene.log());
    }
}
