package charnel.travel;

import static charnel.travel.Walks.exploreFully;
import static charnel.travel.Walks.follow;
import static charnel.travel.Walks.traveller;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Shop;
import charnel.ghost.Corpse;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.MonsterView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExploringTest {
    private static final String TWO_ROOMS = """
            ####################
            #@.a.....#########b#
            #........+...c.....#
            #........#########>#
            ####################""";

    @Test
    void uncoversTheFloorAndStopsForStairs() {
        Scene scene = Scene.of(TWO_ROOMS);
        assertThat(exploreFully(scene, traveller(scene)))
                .contains("You find a staircase down.")
                .endsWith("You have explored the whole floor.");
        assertThat(scene.view().floor().terrain(scene.at('b'))).isEqualTo(Terrain.FLOOR);
    }

    @Test
    void fetchesWhatIsWantedButNotWhatWasDropped() {
        Scene scene = Scene.of(TWO_ROOMS, "troll", "berserker");
        scene.submit(new Command.Drop(scene.give("potion-of-haste")));
        scene.submit(new Command.Drop(scene.give("dagger")));
        Pos pile = scene.hero().pos;
        Traveller spurning = traveller(scene);
        spurning.leavePile();
        exploreFully(scene, spurning);
        assertThat(scene.view().floor().items(pile)).hasSize(2);

        exploreFully(scene, traveller(scene));
        assertThat(scene.view().floor().items(pile))
                .extracting(ItemView::category)
                .containsExactly(ItemCategory.WEAPON);
    }

    @Test
    void stopsForAThreatAndWillNotStartBesideOne() {
        Scene scene = Scene.of(TWO_ROOMS);
        scene.monster('c', "ogre").activity = MonsterView.Activity.ASLEEP;
        assertThat(exploreFully(scene, traveller(scene))).endsWith("You see an ogre.", "Not with an ogre in view.");
    }

    @Test
    void saysWhenATrapBarsTheWay() {
        Scene scene = Scene.of("""
                ##################
                #@..^............#
                ##################""");
        assertThat(follow(scene, traveller(scene).explore()))
                .isEqualTo("A trap bars the way to what is left to explore.");
    }

    @Test
    void keepsOutOfAnExclusionUntilItIsLifted() {
        Scene scene = Scene.of(TWO_ROOMS);
        Traveller traveller = traveller(scene);
        traveller.exclusions().cycle(Scene.PLACE, scene.at('c'));
        traveller.exclusions().cycle(Scene.PLACE, scene.at('c'));
        assertThat(exploreFully(scene, traveller)).endsWith("An exclusion bars the way to what is left to explore.");

        traveller.exclusions().cycle(Scene.PLACE, scene.at('c'));
        assertThat(exploreFully(scene, traveller)).endsWith("You have explored the whole floor.");
    }

    @Test
    void worksBesideACagedGhostAndLeavesItCaged() {
        Scene scene = Scene.of("""
                ########################
                #@.....................#
                #..:::::...............#
                #..:.W.=...............#
                #..:::::...............#
                #.....................a#
                ########################""");
        scene.ghost(Corpse.named("Mira").carrying("potion-of-haste").bones());
        Traveller traveller = traveller(scene);
        assertThat(exploreFully(scene, traveller)).endsWith("You have explored all that lies this side of the seal.");
        assertThat(follow(scene, traveller.to(scene.at('W')))).isEqualTo("A seal lies between you and that place.");
        assertThat(follow(scene, traveller.to(scene.at('@')))).isEqualTo("You have reached your destination.");

        scene.hero().hp--;
        assertThat(follow(scene, traveller.rest())).isEqualTo("You are fully rested.");
        assertThat(traveller.fightNearest(50))
                .isEqualTo(new Step.Stop("A seal lies between you and all that you can see."));
        assertThat(scene.play().level().isSealedIn(scene.at('W'))).isTrue();
    }

    @Test
    void stillLooksOverAFloorThatWasMappedByMagic() {
        Scene scene = Scene.of(TWO_ROOMS);
        scene.submit(new Command.Use(scene.give("scroll-of-mapping"), null));
        scene.play().level().items.add(scene.at('b'), Item.of(TestContent.CATALOGUE.gold(), 7));
        assertThat(exploreFully(scene, traveller(scene))).endsWith("You have explored the whole floor.");
        assertThat(scene.play().level().items.at(scene.at('b'))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void goesIntoEachShopOnceWhetherItWasSeenOrMapped(boolean mapped) {
        Scene scene = Scene.of(TWO_ROOMS);
        for (char mark : "bc".toCharArray()) {
            scene.play().level().ground.set(scene.at(mark), Terrain.SHOP);
            scene.play().level().shops.put(scene.at(mark), new Shop("Odd's stall " + mark, 100, List.of()));
        }
        if (mapped) {
            scene.submit(new Command.Use(scene.give("scroll-of-mapping"), null));
        }
        assertThat(exploreFully(scene, traveller(scene)))
                .containsOnlyOnce(
                        "You come to a shop called Odd's stall b.", "You come to a shop called Odd's stall c.")
                .endsWith("You have explored the whole floor.");
        assertThat(List.of(scene.at('b'), scene.at('c'))).allMatch(scene.view().floor()::isTrodden);
    }

    @Test
    void willNotSendAConfusedHero() {
        Scene scene = Scene.of(TWO_ROOMS);
        scene.afflict(scene.hero(), "confused", 5);
        assertThat(follow(scene, traveller(scene).explore())).contains("straight course");
    }

    @Test
    void passesBySleepersThatItCannotReachButNotOnceTheyWake() {
        Scene scene = Scene.of("""
                ########################
                #@..a.................b#
                #{{{{{##################
                #..c..##################
                ########################""");
        Actor ogre = scene.monster('c', "ogre");
        ogre.activity = MonsterView.Activity.HUNTING;
        assertThat(follow(scene, traveller(scene).explore())).isEqualTo("Not with an ogre in view.");
        ogre.activity = MonsterView.Activity.ASLEEP;
        scene.view();
        assertThat(traveller(scene).explore().first()).isInstanceOf(Step.Act.class);
    }
}
