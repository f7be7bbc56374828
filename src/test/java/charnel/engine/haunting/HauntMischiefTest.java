package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Pack;
import charnel.engine.world.Piles;
import charnel.ghost.Corpse;
import charnel.grid.DistanceMap;
import charnel.protocol.Command;
import charnel.protocol.Report;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How often a haunt acts, whom it troubles, and what it may do with things. */
class HauntMischiefTest {
    private static final Command WAIT = new Command.Wait();
    private static final String ROOM = """
        #######
        #<@ak.#
        #.g.d.#
        #######""";

    private static Scene haunted(String map, Corpse corpse) {
        Scene scene = Scene.of(map).wizard("xl 27");
        scene.slay(scene.ghost('g', Departed.fresh(corpse.bones())));
        return scene;
    }

    private static Item item(String kind) {
        return Item.of(Games.CATALOGUE.items().get(kind), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fell", "berserk", "mad", "fey"})
    void aHauntActsAtMostOnceInEightTurns(String mood) {
        Corpse edda = Corpse.named("Edda").mood(mood);
        Scene scene = haunted(ROOM, edda);
        List<String> acts = Games.CATALOGUE
                .haunts()
                .get(edda.ghost().temperament().id())
                .acts()
                .stream()
                .map(act -> Sentence.of(act.message(), Noun.of("Edda's haunt"), Noun.YOU))
                .toList();
        List<Integer> turns = new ArrayList<>();
        for (int turn = 0; turn < 200; turn++) {
            scene.hero().hp = scene.play().maxHp(scene.hero());
            for (Report report : scene.submit(WAIT)) {
                if (report instanceof Report.Message message && acts.contains(message.text())) {
                    turns.add(scene.play().world.turn());
                }
            }
        }
        assertThat(IntStream.range(1, turns.size()).map(i -> turns.get(i) - turns.get(i - 1)))
                .hasSizeGreaterThan(10)
                .allMatch(gap -> gap >= 8);
    }

    @Test
    void aHauntTroublesTheHerosAlliesButNotTheirFoes() {
        Scene scene = haunted("#######\n#<f@ag#\n#######", Corpse.named("Edda").trait("gregariousness", 70));
        Actor ally = scene.monster('a', "ogre");
        Actor foe = scene.monster('f', "ogre");
        ally.ally = true;
        ally.readyAt = Long.MAX_VALUE / 2;
        foe.readyAt = Long.MAX_VALUE / 2;
        Set<Actor> unnerved = new HashSet<>();
        for (int turn = 0; turn < 200; turn++) {
            scene.submit(WAIT);
            scene.play().actors().stream()
                    .filter(actor -> actor.statuses().containsKey("unnerved"))
                    .forEach(unnerved::add);
        }
        assertThat(unnerved).containsExactlyInAnyOrder(scene.hero(), ally);
    }

    @Test
    void aPoltergeistHurlsWhatIsLooseButNeverAKey() {
        Scene scene = haunted(ROOM, Corpse.named("Edda").mood("fey"));
        Piles ground = scene.play().level().items;
        ground.add(scene.at('k'), item("ember-key"));
        ground.add(scene.at('d'), item("dagger"));

        scene.endure(200, WAIT);

        assertThat(ground.at(scene.at('@'))).containsExactly(item("dagger"));
        assertThat(ground.at(scene.at('k'))).containsExactly(item("ember-key"));
    }

    @Test
    void whatAPoltergeistHidesIsNeverWalledUpMaroonedSealedInOrLost() {
        Scene scene = haunted("""
            ####################
            #<@g#......#.......#
            #...#......#...W...#
            #...########.......#
            #..........=.......#
            #}}}}}}}}}}#########
            #..........#########
            ####################""", Corpse.named("Edda").mood("secretive"));
        Pack pack = scene.play().hero.pack;
        IntStream.range(0, 20).forEach(i -> scene.give("dagger"));
        int carried = pack.letters().size();
        List<Item> worn = pack.equipment();

        scene.endure(400, WAIT);

        Level level = scene.play().level();
        DistanceMap onFoot = DistanceMap.from(
                List.of(scene.hero().pos),
                level.size(),
                tile -> level.ground.at(tile).isWalkable() && level.ground.at(tile) != Terrain.RUNED_DOOR);
        assertThat(Games.items(level))
                .hasSizeGreaterThan(10)
                .hasSize(carried - pack.letters().size());
        assertThat(level.items.positions()).allMatch(onFoot::reaches);
        assertThat(pack.equipment()).isEqualTo(worn);
    }
}
