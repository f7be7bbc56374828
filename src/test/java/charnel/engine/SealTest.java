package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Talent;
import charnel.engine.magic.Powers;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.protocol.Prompt;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing crosses a vault's seal until the player chooses. */
class SealTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;
    private static final String DOOR = """
        ###########
        #...#:::::#
        #.a.:..."":
        #..@=.W."":
        #."":.....:
        #<..#:::::#
        ###########""";
    private static final String TRANSPORTER = """
        #########
        #..#::::#
        #.@:.W..:
        #<0:0...:
        #..#::::#
        #########""";

    static List<String> maps() {
        return List.of(DOOR, TRANSPORTER);
    }

    private static Bones archmage() {
        Corpse corpse = Corpse.named("Edda").xl(20).carrying("dagger");
        CATALOGUE.spells().all().forEach(spell -> corpse.spell(spell.id(), 0, 1));
        return corpse.bones();
    }

    @ParameterizedTest
    @MethodSource("maps")
    void aGhostThatKnowsEverySpellDoesNothingInAThousandTurns(String map) {
        Scene scene = Scene.of(map);
        Actor ghost = scene.ghost(archmage());
        scene.waitTurns(1000);
        assertThat(scene.view().monsters()).singleElement().matches(MonsterView::sealed);
        assertThat(scene.play().level().isSealedIn(ghost.pos)).isTrue();
        assertThat(scene.wounds()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("maps")
    void noPowerCrossesInEitherDirection(String map) {
        List<Power> powers = Stream.of(
                        CATALOGUE.spells().all().stream().map(Talent::power),
                        CATALOGUE.abilities().all().stream().map(Talent::power),
                        CATALOGUE.items().all().stream().map(ItemKind::power))
                .flatMap(Function.identity())
                .filter(power -> power != null && !power.has(Effect.RevealMap.class))
                .toList();
        for (Power power : powers) {
            assertNothingCrosses(map, power, true);
            assertNothingCrosses(map, power, false);
        }
    }

    private static void assertNothingCrosses(String map, Power power, boolean inward) {
        Scene scene = Scene.of(map).wizard("xl 27");
        Actor ghost = scene.ghost(
                Corpse.named("Edda").body(2000, 0, 0).carrying("dagger").bones());
        Actor user = inward ? scene.hero() : ghost;
        Actor other = inward ? ghost : scene.hero();
        Level level = scene.play().level();
        Pos across = other.pos;
        Supplier<List<?>> farSide = () -> List.of(
                other.hp,
                List.copyOf(other.statuses().keySet()),
                other.kind,
                level.size().positions().stream()
                        .filter(tile -> !level.separates(across, tile)
                                && (level.isSealedIn(tile)
                                        || !level.ground.at(tile).blocksShots()))
                        .map(tile -> List.of(
                                level.ground.at(tile),
                                level.items.at(tile),
                                level.clouds.containsKey(tile),
                                scene.play().actorAt(tile) != null))
                        .toList());
        List<?> before = farSide.get();
        for (Pos target : List.of(other.pos, user.pos, level.vault.gate)) {
            Powers.resolve(
                    scene.play(),
                    Source.of(scene.play(), user, Source.Means.MAGIC),
                    PowerUse.exact(power, 10),
                    target,
                    null);
            Powers.settle(scene.play());
            Clouds.tick(scene.play());
        }
        assertThat(farSide.get()).as("%s", power).isEqualTo(before);
    }

    /** The example in docs/architecture.md. */
    @Test
    void aGhostThatSeesTheHeroDoesNoHarmUntilTheDoorIsOpened() {
        Scene scene = Scene.of("""
            #######
            #@:..W#
            #.=...#
            #######""").wizard("xl 27");
        scene.ghost(Corpse.named("Edda").spell("arcane-mortar", 0, 1).bones());
        scene.waitTurns(1000);
        assertThat(scene.wounds()).isEmpty();

        scene.insist(new Command.Move(Direction.SOUTH_EAST));
        scene.endure(20, new Command.Wait());
        assertThat(scene.wounds()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"=,RUNED_DOOR", "+,OPEN_DOOR"})
    void aMonsterOpensAPlainDoorInItsWayButNeverARunedOne(char door, Terrain after) {
        Scene scene = Scene.of("########\n#@#a" + door + ".W#\n########");
        scene.monster('a', "goblin").goal = scene.at('W');
        scene.waitTurns(20);
        assertThat(scene.play().terrain(scene.at('a').plus(Direction.EAST))).isEqualTo(after);
    }

    @Test
    void openingAsksFirstAndThenTheGhostComesOut() {
        Scene scene = Scene.plain(DOOR);
        scene.ghost(Corpse.named("Edda").bones());
        scene.move(Direction.EAST);
        assertThat(scene.view().prompt()).map(Prompt::kind).contains(Prompt.Kind.CONFIRM);
        scene.submit(new Command.Cancel());
        assertThat(scene.view().time()).isZero();
        assertThat(scene.view().monsters()).allMatch(MonsterView::sealed);
        scene.insist(new Command.Move(Direction.EAST));
        scene.endure(10, new Command.Wait());
        assertThat(scene.log()).anyMatch(line -> line.startsWith("Edda's ghost hits you"));
    }

    @Test
    void aTransporterAsksFirstCarriesTheHeroAloneAndLeadsBack() {
        Scene scene = Scene.of(TRANSPORTER);
        scene.ghost(Corpse.named("Edda").strength(0).bones());
        scene.move(Direction.SOUTH);
        scene.submit(new Command.Traverse());
        assertThat(scene.view().monsters()).allMatch(MonsterView::sealed);
        scene.submit(new Command.Confirm());
        assertThat(scene.view().monsters()).singleElement().matches(MonsterView::isThreat);
        scene.submit(new Command.Traverse());
        scene.waitTurns(20);
        assertThat(scene.hero().pos).isEqualTo(scene.at('@').plus(Direction.SOUTH));
        assertThat(scene.view().monsters()).singleElement().matches(MonsterView::sealed);
    }
}
