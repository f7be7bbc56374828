package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.content.basic.Terrain;
import charnel.content.creature.Deed;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.Report;
import charnel.protocol.WishView;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No roll is free, no trick with the stairs pays, and nothing strands the hero or tells what they cannot know. */
class FairPlayTest {
    private static final String HALL = """
        #########
        #<@a.b.^#
        #########""";
    private static final String MOAT = """
        #########
        #<@.~~~i#
        #########""".replace('~', Terrain.DEEP_WATER.glyph());

    @Test
    void aConfusedHeroRollsNothingForAMoveThatIsRefusedOrAskedAbout() {
        Scene scene = Scene.of("#####\n#@=W#\n#####");
        scene.waitTurns(1);
        scene.afflict(scene.hero(), "confused", 50);
        long before = scene.engine().checkValue();
        for (Direction direction : Direction.ALL) {
            scene.move(direction);
            scene.submit(new Command.Cancel());
        }
        assertThat(scene.engine().checkValue()).isEqualTo(before);
    }

    @Test
    void aGhostThatHasNotBeenSeenCannotBeSpokenToOrAskedAbout() {
        Scene scene = Scene.of("#######\n#@.#.W#\n#######");
        Encounter edda = scene.waiting('W', Corpse.named("Edda").dead());
        for (Command command : List.of(
                new Command.Speak("edda"),
                new Command.TakeUpWish("edda"),
                new Command.CallOut("edda"),
                new Command.Inherit("edda", 0))) {
            assertThat(scene.submit(command)).singleElement().isInstanceOf(Report.Refusal.class);
        }
        assertThat(scene.log()).noneMatch(line -> line.contains("Edda"));
        assertThat(scene.view().ghost("edda")).isEmpty();
        assertThat(scene.view().floor().landmarks()).isEmpty();

        scene.hero().pos = edda.remains;
        scene.waitTurns(1);
        assertThat(scene.view().ghost("edda")).isPresent();
        assertThat(scene.view().floor().landmarks()).hasSize(1);
    }

    @Test
    void talkingWithTheDeadRollsNothingAndNeverChangesAWish() {
        Scene scene = Scene.of(HALL);
        scene.waiting('a', Corpse.named("Edda").dead());
        scene.waitTurns(1);
        WishView told = scene.view().ghost("edda").orElseThrow().wish();
        long before = scene.engine().checkValue();
        for (int i = 0; i < 5; i++) {
            scene.submit(new Command.Speak("edda"));
            scene.submit(new Command.Choose(Prompt.Topic.FIGHT));
            scene.submit(new Command.Cancel());
        }
        assertThat(scene.engine().checkValue()).isEqualTo(before);
        assertThat(scene.view().ghost("edda").orElseThrow().wish()).isNotNull().isEqualTo(told);
    }

    @Test
    void statusesAndCloudsRunDownWhileTheHeroIsAway() {
        Scene scene = Scene.of(HALL);
        Actor rat = scene.monster('b', "rat");
        scene.afflict(rat, "paralysed", 20);
        scene.play().level().clouds.put(scene.at('a'), new Level.Puff("poison", 20, 1, Actor.NOBODY, null, null));
        scene.wizard("xl 27", "goto D:1");
        scene.endure(12, new Command.Wait());
        scene.wizard("goto D:5");
        assertThat(rat.statuses().get("paralysed").turns()).isEqualTo(8);
        assertThat(scene.play().level().clouds.get(scene.at('a')).turns()).isEqualTo(8);
    }

    @Test
    void aHeroWhoIsKeptFromTheStairsIsToldSo() {
        Scene scene = Scene.of(HALL);
        scene.move(Direction.WEST);
        scene.afflict(scene.hero(), "petrifying", 1);
        scene.submit(new Command.Traverse());
        assertThat(scene.play().world.place).isEqualTo(Scene.PLACE);
        assertThat(scene.log()).contains("You are kept from taking the stairs.");
    }

    @Test
    void aControlledBlinkNeverMaroonsTheHero() {
        Scene scene = Scene.of(MOAT);
        scene.insist(new Command.Use(scene.give("scroll-of-blinking"), scene.at('i')));
        assertThat(scene.hero().pos).isEqualTo(scene.at('@'));
        assertThat(scene.log()).contains("You stay put.");
    }

    @Test
    void nothingOnAnIslandChangesPlacesWithTheHero() {
        Scene scene = Scene.of(MOAT).wizard("xl 27");
        scene.ghost(
                'i',
                Departed.fresh(Corpse.named("Edda").spell("change-places", 0, 1).bones()));
        scene.endure(40, new Command.Wait());
        assertThat(scene.log()).noneMatch(line -> line.contains("casts"));
        assertThat(scene.hero().pos).isEqualTo(scene.at('@'));
    }

    @Test
    void whoGaveAWoundIsToldOnlyOnceTheGameIsOver() {
        Scene scene = Scene.of(HALL).wizard("xl 27");
        scene.afflict(scene.monster('a', "ogre"), "invisible", 100);
        scene.endure(30, new Command.Wait());
        assertThat(scene.view().chronicle().wounds()).isEmpty();
        assertThat(scene.wizard("die").view().chronicle().wounds()).hasSizeGreaterThan(1);
    }

    @Test
    void aShotIsNeitherHandToHandNorMagic() {
        Scene hunter = Scene.of(HALL, "human", "hunter");
        Scene fighter = Scene.of(HALL);
        hunter.slay(hunter.monster('b', "rat"));
        fighter.slay(fighter.monster('a', "rat"));
        assertThat(hunter.play().world.journal.deeds)
                .containsKey(Deed.KILL_LIVING)
                .doesNotContainKeys(Deed.KILL_IN_MELEE, Deed.KILL_BY_MAGIC);
        assertThat(fighter.play().world.journal.deeds).containsKey(Deed.KILL_IN_MELEE);
    }

    @Test
    void aKillByABrandIsItsWeapons() {
        Scene scene = Scene.of(HALL);
        Actor rat = scene.monster('a', "rat");
        HitPoints.hurt(scene.play(), rat, rat.hp, Source.of(scene.play(), scene.hero(), Source.Means.AFTERMATH));
        assertThat(scene.play().world.journal.deeds)
                .containsKey(Deed.KILL_IN_MELEE)
                .doesNotContainKey(Deed.KILL_BY_MAGIC);
    }
}
