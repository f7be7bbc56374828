package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.chance.Dice;
import charnel.content.basic.Element;
import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.magic.Powers;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Author;
import charnel.engine.world.World;
import charnel.ghost.Corpse;
import charnel.ghost.Killer;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.Ending;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.Encoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever kills the hero names its maker, though the maker is gone and the game was saved in between. */
class AuthorTest {
    private static final Bones MIRA = Corpse.named("Mira").bones();
    private static final String ROOM = """
            #########
            #.@a..m.#
            #.......#
            #########""";

    /** {@code maker} is a monster's id, or null for Mira's ghost. */
    record Case(String killer, @Nullable String maker, BiConsumer<Scene, Source> deed) {
        @Override
        public String toString() {
            return killer;
        }
    }

    static Stream<Case> cases() {
        Map<String, BiConsumer<Scene, Source>> deeds = new LinkedHashMap<>();
        deeds.put("the freezing fog of %s", (scene, maker) -> cast(scene, maker, fog("frost")));
        deeds.put("the blaze of %s", AuthorTest::lightTheGrass);
        deeds.put(
                "%s",
                (scene, maker) -> cast(scene, maker, effect("{'type':'afflict','status':'poisoned','turns':'50'}")));
        deeds.put(
                "the poison gas of %s",
                (scene, maker) -> {
                    cast(scene, maker, fog("poison"));
                    scene.waitTurns(2);
                    scene.play().level().clouds.clear();
                });
        return deeds.entrySet().stream()
                .flatMap(deed -> Stream.of(
                        new Case(deed.getKey().formatted("Mira's ghost"), null, deed.getValue()),
                        new Case(deed.getKey().formatted("a wight"), "wight", deed.getValue())));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void whatOutlastsItsMakerStillNamesThem(Case known) {
        Scene scene = scene();
        Actor maker = maker(scene, known.maker());
        known.deed().accept(scene, Source.of(scene.play(), maker, Source.Means.MAGIC));
        scene.play().level().remove(maker);
        assertBlames(resumeAndDie(scene), known.killer(), known.maker());
    }

    @ParameterizedTest
    @CsvSource({",a wolf called by Mira's ghost", "wight,a wolf called by a wight"})
    void aSummonsNamesItsCaller(@Nullable String kind, String killer) {
        Scene scene = scene();
        Actor maker = maker(scene, kind);
        cast(scene, Source.of(scene.play(), maker, Source.Means.MAGIC), wolves());
        scene.play().level().remove(maker);
        assertBlames(resumeAndDie(scene), killer, kind);
    }

    @ParameterizedTest
    @CsvSource({"brass-bull,the scalding steam of a brass bull", "orc-sapper,an orc sapper"})
    void whatADeathLetsLooseNamesTheDead(String kind, String killer) {
        Scene scene = scene();
        Actor monster = scene.monster('a', kind);
        scene.hero().hp = 1;
        scene.slay(monster);
        assertBlames(resumeAndDie(scene), killer, kind);
    }

    @Test
    void theBlastOfADeadSummonsNamesTheGhostThatCalledIt() {
        Scene scene = scene();
        cast(
                scene,
                Source.of(scene.play(), maker(scene, null), Source.Means.MAGIC),
                effect("{'type':'summon','monsters':['orc-sapper'],'count':'1','turns':'50'}"));
        Actor sapper = scene.play().level().monsters().get(1);
        sapper.pos = scene.at('a');
        scene.hero().hp = 1;
        scene.slay(sapper);
        assertBlames(scene.play().world, "an orc sapper called by Mira's ghost", null);
    }

    @Test
    void whatAHauntMakesNamesIt() {
        for (Effect made : List.of(fog("frost"), wolves())) {
            Scene scene = scene();
            scene.play().level().remove(maker(scene, null));
            Author haunt = new Author("Mira's haunt", null, MIRA.id());
            cast(scene, Source.bodiless(scene.hero().pos, haunt.name(), true, haunt), made);
            assertBlames(
                    resumeAndDie(scene),
                    made instanceof Effect.Summon
                            ? "a wolf called by Mira's haunt"
                            : "the freezing fog of Mira's haunt",
                    null);
        }
    }

    @ParameterizedTest
    @CsvSource({",a spike trap sprung by Mira's ghost", "wight,a spike trap sprung by a wight"})
    void aTrapNamesWhoeverDroveTheHeroOntoIt(@Nullable String kind, String killer) {
        Scene scene = scene();
        trap(scene, scene.hero().pos.plus(Direction.WEST), "spike-trap");
        Actor maker = maker(scene, kind);
        scene.hero().hp = 1;
        cast(scene, Source.of(scene.play(), maker, Source.Means.MAGIC), new Effect.Push(1));
        scene.submit(new Command.Cancel());
        scene.play().level().remove(maker);
        assertBlames(resumeAndDie(scene), killer, kind);
    }

    @Test
    void aTrapsGasAndTheHerosOwnFogSayWhoseTheyAre() {
        Scene trapped = scene();
        trap(trapped, trapped.at('a'), "gas-trap");
        trapped.insist(new Command.Move(Direction.EAST));
        assertThat(resumeAndDie(trapped).ending.cause()).isEqualTo("killed by the poison gas of a gas trap");

        Scene careless = scene();
        cast(careless, Source.of(careless.play(), careless.hero(), Source.Means.MAGIC), fog("frost"));
        assertThat(resumeAndDie(careless).ending.cause()).isEqualTo("killed by their own freezing fog");
    }

    private static void assertBlames(World world, String killer, @Nullable String kind) {
        Ending ending = world.ending;
        assertThat(ending.killer()).isEqualTo(killer);
        assertThat(ending.cause()).endsWith(" by " + killer);
        assertThat(ending.bones().killer()).isEqualTo(killer);
        assertThat(ending.bones().lived().slayer().monster()).isEqualTo(kind);
        if (kind == null) {
            assertThat(ending.bones().lived().slayer().bones()).isEqualTo(MIRA.id());
            assertThat(world.encounter(MIRA.id()).history)
                    .extracting(HistoryEntry::kind)
                    .contains(HistoryEntry.Kind.KILLED);
        } else {
            // It is this that a wish to be avenged calls up.
            assertThat(Killer.of(ending.bones(), TestContent.CATALOGUE).kind().id())
                    .isEqualTo(kind);
        }
    }

    private static Scene scene() {
        return Scene.of(ROOM, "human", "wizard").wizard("xl 10");
    }

    private static Actor maker(Scene scene, @Nullable String kind) {
        Actor maker = kind == null ? scene.ghost('m', Departed.fresh(MIRA)) : scene.monster('m', kind);
        scene.afflict(maker, "paralysed", 50);
        return maker;
    }

    private static World resumeAndDie(Scene scene) {
        World world = Decoder.STRICT.read(Encoder.STORED.write(scene.play().world), World.class);
        // A haunt would rise from a beaten ghost, and might get there first.
        world.encounters.values().forEach(encounter -> encounter.standing = Chronicle.Standing.AT_REST);
        Engine engine = Engine.resume(TestContent.CATALOGUE, world, new NoBones());
        for (int turn = 0; turn < 30 && world.ending == null; turn++) {
            world.hero.body.hp = 1;
            engine.submit(new Command.Wait());
        }
        return world;
    }

    /** The fire has yet to spread to the hero when its maker goes. */
    private static void lightTheGrass(Scene scene, Source maker) {
        scene.hero().pos.square(1).stream()
                .filter(tile -> scene.play().terrain(tile).isGround())
                .forEach(tile -> scene.play().level().ground.set(tile, Terrain.GRASS));
        Clouds.touch(scene.play(), scene.at('a'), Element.FIRE, 5, maker);
    }

    private static void trap(Scene scene, Pos pos, String id) {
        scene.play().level().ground.set(pos, Terrain.TRAP);
        scene.play().level().subjects.put(pos, id);
    }

    private static void cast(Scene scene, Source maker, Effect effect) {
        Powers.resolve(
                scene.play(), maker, PowerUse.exact(Power.direct(List.of(effect), ""), 5), scene.hero().pos, null);
    }

    private static Effect fog(String cloud) {
        return new Effect.MakeCloud(cloud, Dice.parse("20"));
    }

    private static Effect wolves() {
        return new Effect.Summon(List.of("wolf"), Dice.parse("1"), Dice.parse("50"), 0, false);
    }

    private static Effect effect(String json) {
        byte[] bytes = json.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        return Decoder.STRICT.read(new Document("effect", bytes).tree(), Effect.class);
    }
}
