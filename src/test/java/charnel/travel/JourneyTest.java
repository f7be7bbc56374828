package charnel.travel;

import static charnel.travel.Walks.follow;
import static charnel.travel.Walks.traveller;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Place;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.Direction;
import charnel.protocol.Command;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class JourneyTest {
    private static final String ROOM = """
            #########
            #@..c..b#
            #.......#
            #a.....>#
            #########""";

    @Test
    void goesRoundAHarmfulCloud() {
        Scene scene = Scene.of(ROOM);
        scene.play().level().clouds.put(scene.at('c'), new Level.Puff("poison", 50, 1, Actor.NOBODY, null, null));
        assertThat(follow(scene, traveller(scene).to(scene.at('b')))).isEqualTo("You have reached your destination.");
        assertThat(scene.view().floor().isTrodden(scene.at('c'))).isFalse();
    }

    @Test
    void crossesFloorsByTheKnownStairsOnly() {
        Scene scene = Scene.of(ROOM);
        Traveller traveller = traveller(scene);
        assertThat(follow(scene, traveller.to(new Place("D", 9), null))).isEqualTo("You know no way to D:9.");

        follow(scene, traveller.to(new Place("D", 6), null));
        assertThat(scene.view().floor().place()).isEqualTo(new Place("D", 6));

        List.copyOf(scene.play().level().monsters()).forEach(scene.play().level()::remove);
        assertThat(follow(scene, traveller.to(Scene.PLACE, scene.at('a'))))
                .isEqualTo("You have reached your destination.");
        assertThat(scene.hero().pos).isEqualTo(scene.at('a'));
    }

    @Test
    void runsRoundABendAndStopsAtAJunction() {
        Scene scene = Scene.of("""
                #########
                #@...####
                ####.####
                ####.####
                #...a...#
                #########""");
        assertThat(follow(scene, traveller(scene).run(Direction.EAST))).isEqualTo("The way opens out here.");
        assertThat(scene.hero().pos).isEqualTo(scene.at('a'));
    }

    @Test
    void runsAcrossARoomToItsWall() {
        Scene scene = Scene.of(ROOM);
        follow(scene, traveller(scene).run(Direction.EAST));
        assertThat(scene.hero().pos).isEqualTo(scene.at('b'));
    }

    @Test
    void restEndsWhenItCanDoNoMore() {
        Scene human = Scene.of(ROOM);
        human.hero().hp -= 3;
        assertThat(follow(human, traveller(human).rest())).isEqualTo("You are fully rested.");
        assertThat(human.hero().hp).isEqualTo(human.view().hero().maxHp());

        Scene dwarf = Scene.of(ROOM, "deep-dwarf", "fighter");
        dwarf.hero().hp -= 3;
        assertThat(follow(dwarf, traveller(dwarf).rest()))
                .isEqualTo("Rest will not heal your wounds. Seeing new ground will.");
    }

    @Test
    void onlyTheHurtWaitOutABarToHealing() {
        Scene scene = Scene.of(ROOM);
        scene.afflict(scene.hero(), "sleepless", 10);
        scene.waitTurns(1);
        follow(scene, traveller(scene).rest());
        assertThat(scene.view().hero().statuses()).isNotEmpty();

        scene.hero().hp -= 3;
        follow(scene, traveller(scene).rest());
        assertThat(scene.view().hero().statuses()).isEmpty();
    }

    @Test
    void restBearsAKnownAilmentUntilHalfHealth() {
        Scene scene = Scene.of(ROOM).wizard("xl 27", "heal");
        scene.afflict(scene.hero(), "poisoned", 5);
        scene.waitTurns(1);
        assertThat(follow(scene, traveller(scene).rest())).doesNotContain("damage");
        assertThat(scene.view().hero().statuses()).isEmpty();

        scene.afflict(scene.hero(), "poisoned", 20);
        scene.waitTurns(1);
        scene.hero().hp /= 3;
        assertThat(follow(scene, traveller(scene).rest())).contains("damage");
        assertThat(scene.view().hero().statuses()).isNotEmpty();
    }

    @Test
    void fightNearestWalksStrikesOrFiresAndRefusesAtHalfHealth() {
        Scene fighter = Scene.of(ROOM);
        Actor ogre = fighter.monster('c', "ogre");
        assertThat(traveller(fighter).fightNearest(50)).isEqualTo(new Step.Act(new Command.Move(Direction.EAST)));
        ogre.pos = fighter.at('@').plus(Direction.SOUTH);
        assertThat(traveller(fighter).fightNearest(50)).isEqualTo(new Step.Act(new Command.Move(Direction.SOUTH)));
        fighter.hero().hp /= 2;
        assertThat(traveller(fighter).fightNearest(50)).isInstanceOf(Step.Stop.class);

        Scene hunter = Scene.of(ROOM, "human", "hunter");
        hunter.monster('c', "ogre");
        assertThat(traveller(hunter).fightNearest(50)).isEqualTo(new Step.Act(new Command.Fire(hunter.at('c'))));
    }

    @Test
    void fightNearestWaitsInANetUntilAFoeIsInReach() {
        Scene scene = Scene.of(ROOM);
        Actor ogre = scene.monster('c', "ogre");
        scene.afflict(scene.hero(), "entangled", 10);
        assertThat(traveller(scene).fightNearest(50)).isEqualTo(new Step.Act(new Command.Wait()));
        ogre.pos = scene.at('@').plus(Direction.SOUTH);
        assertThat(traveller(scene).fightNearest(50)).isEqualTo(new Step.Act(new Command.Move(Direction.SOUTH)));
    }

    @Test
    void aJourneyStopsAtSomethingInvisibleInItsWay() {
        Scene scene = Scene.of("""
                #######
                #@a..c#
                #######""");
        Actor unseen = scene.monster('a', "ogre");
        unseen.readyAt = Long.MAX_VALUE / 2;
        scene.afflict(unseen, "invisible", 100);
        assertThat(follow(scene, traveller(scene).to(scene.at('c')))).isEqualTo("Something unseen is in your way.");
        assertThat(scene.view().turn()).isOne();
    }

    @Test
    void anUnseenAttackerEndsARestEvenByMissingAndGivesAwayItsSide() {
        Scene scene = Scene.of("""
                #####
                #@a.#
                #####""").wizard("xl 27", "skill dodging 27");
        Actor unseen = scene.monster('a', "rat");
        scene.afflict(unseen, "invisible", 100);
        scene.hero().hp -= 20;
        follow(scene, traveller(scene).rest());
        assertThat(scene.log()).contains("That came from the east.");
        assertThat(scene.view().turn()).isLessThan(4);
    }

    @Test
    void threatFallsAsTheHeroGrows() {
        Scene scene = Scene.of(ROOM);
        scene.monster('c', "ogre");
        Supplier<Threat> threat =
                () -> Threat.of(scene.view(), scene.view().monsters().get(0));
        assertThat(threat.get()).isEqualTo(Threat.DEADLY);
        scene.wizard("xl 27", "skill long-blades 27", "skill fighting 27");
        assertThat(threat.get()).isLessThanOrEqualTo(Threat.LOW);
    }
}
