package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Visitation;
import charnel.content.basic.Place;
import charnel.content.power.Status;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.protocol.Command;
import charnel.protocol.Ending;
import charnel.protocol.MonsterView;
import charnel.protocol.Setup;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an ending leaves behind. */
class DeathTest {
    private static final String ROOM = """
        ########
        #<@a.W>#
        ########""";

    private static Scene on(String place, String species, String ruleSet, long seed) {
        return Scene.of(ROOM, Scene.setup(species, "conjurer", ruleSet, seed), Place.parse(place));
    }

    private static Ending die(Scene scene) {
        return scene.wizard("die").view().ending().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "D:3,human,all,true,Your bones lie on D:3",
        "D:2,human,all,false,Bones begin on D:3",
        "D:2,human,crawl,false,Bones begin on D:3",
        "D:1,human,hack,false,Bones begin on D:2",
        "D:9,human,none,false,Under these rules",
        "Temple,human,all,false,No ghost is left",
        "Charnel,human,all,false,No ghost is left",
        "Lair:1,human,crawl,true,Lair:1"
    })
    void theEndingSaysWhetherThereAreBonesAndWhy(
            String place, String species, String ruleSet, boolean bones, String reason) {
        Ending ending = die(on(place, species, ruleSet, 1));
        assertThat(ending.bones() != null).isEqualTo(bones);
        assertThat(ending.bonesReason()).contains(reason);
    }

    @Test
    void quittingAsksFirstAndLeavesNoBones() {
        Scene scene = on("D:5", "human", "all", 1);
        scene.submit(new Command.Abandon());
        assertThat(scene.view().ending()).isEmpty();
        scene.submit(new Command.Confirm());
        assertThat(scene.view().ending().orElseThrow())
                .matches(ending -> ending.outcome() == Ending.Outcome.QUIT && ending.bones() == null);
    }

    @ParameterizedTest
    @CsvSource({"D:3,50", "D:4,66.7", "D:5,66.7", "D:6,75", "D:12,85.7"})
    void theFloorRollPassesMoreOftenWithDepth(String place, double percent) {
        long passed = LongStream.range(0, 1000)
                .filter(seed -> die(on(place, "human", "all", seed)).bones().mayReturn())
                .count();
        assertThat(passed / 10.0).isCloseTo(percent, within(4.0));
    }

    @Test
    void underHackTheFloorRollDecidesWhetherThereAreBonesAtAll() {
        List<Bones> left = LongStream.range(0, 400)
                .mapToObj(seed -> die(on("D:2", "human", "hack", seed)).bones())
                .filter(Objects::nonNull)
                .toList();
        assertThat(left).hasSizeBetween(170, 230).allMatch(Bones::mayReturn);
    }

    @Test
    void noPassingStateFreezesIntoAGhost() {
        DeadHero plain = die(on("D:5", "human", "all", 1).wizard("xl 9", "learn fireball"))
                .bones()
                .hero();
        for (Status status : TestContent.CATALOGUE.statuses().all()) {
            Scene scene = on("D:5", "human", "all", 1).wizard("xl 9", "learn fireball");
            scene.afflict(scene.hero(), status.id(), 50);
            assertThat(die(scene).bones().hero()).as(status.id()).isEqualTo(plain);
        }
    }

    @Test
    void bonesHoldTheLevelTheKillerTheLastTenTurnsAndTheCompanionsButNoOtherGhost() {
        Scene scene = on("D:5", "human", "all", 1);
        scene.waitTurns(15);
        scene.monster('a', "ogre");
        scene.ghost(Corpse.named("Edda").bones());
        scene.waitTurns(100);
        Bones bones = scene.view().ending().orElseThrow().bones();
        assertThat(bones.killer()).isEqualTo("an ogre");
        assertThat(bones.companions()).containsExactly("edda");
        assertThat(bones.level().monsters())
                .singleElement()
                .matches(monster -> monster.monster().equals("ogre") && monster.killer());
        assertThat(bones.level().rows()).containsExactly("########", "#<....>#", "########");
        assertThat(bones.belongings())
                .filteredOn(item -> !item.item().equals("gold"))
                .hasSameSizeAs(scene.view().inventory());
        assertThat(bones.lastMoments()).hasSize(10).last().satisfies(last -> {
            assertThat(last.hp()).isZero();
            assertThat(last.messages()).endsWith("You die.");
            assertThat(last.rows()).anyMatch(row -> row.contains("#<@"));
        });
    }

    @Test
    void oneSlainByAGhostDiesPossessedAndTheGhostsHistorySaysSo() {
        Scene scene = on("D:5", "human", "all", 1);
        scene.ghost(Corpse.named("Edda").weapon(18, null).bones());
        scene.waitTurns(100);
        Ending ending = scene.view().ending().orElseThrow();
        assertThat(ending.bones().nature().mood()).isEqualTo("possessed");
        assertThat(ending.settlements().get(0).history())
                .extracting(HistoryEntry::kind)
                .contains(HistoryEntry.Kind.KILLED);
        assertThat(ending.settlements().get(0).summary())
                .isEqualTo("Edda still walks on D:5. For killing you, it will be known as Edda the Blooded.");
    }

    @ParameterizedTest
    @CsvSource({"confused,mad", "invisible,secretive", "berserk,berserk", "afraid,melancholy"})
    void theMoodComesFromHowTheHeroDied(String status, String mood) {
        Scene scene = on("D:5", "human", "all", 1);
        scene.afflict(scene.hero(), status, 20);
        assertThat(die(scene).bones().nature().mood()).isEqualTo(mood);
    }

    @Test
    void killingSleepersLowersAltruism() {
        Scene scene = on("D:5", "human", "all", 1);
        for (int i = 0; i < 10; i++) {
            Actor rat = scene.monster('a', "rat");
            rat.activity = MonsterView.Activity.ASLEEP;
            scene.slay(rat);
        }
        assertThat(die(scene).bones().nature().trait("altruism"))
                .isLessThan(die(on("D:5", "human", "all", 1)).bones().nature().trait("altruism") - 10);
    }

    @ParameterizedTest
    @CsvSource({"mummy,false,false,true", "human,true,false,false", "human,false,true,false"})
    void beatingTheKeeperWinsAndOnlyAScoredWinByAPersonTakesThePost(
            String species, boolean wizard, boolean bot, boolean takesPost) {
        Scene scene = Scene.of(
                ROOM,
                new Setup("Ash", species, "fighter", 1, "local", "all", false, null, wizard, bot),
                Place.parse("Charnel"));
        Bones keeper = Corpse.named("Osk").bones();
        Actor ghost = scene.ghost(keeper);
        scene.play()
                .world
                .visitations
                .put(
                        Place.parse("Charnel"),
                        new Visitation(List.of(), List.of(), null, Departed.fresh(keeper), keeper));
        scene.slay(ghost);
        Ending ending = scene.view().ending().orElseThrow();
        assertThat(ending.outcome()).isEqualTo(Ending.Outcome.WON);
        assertThat(ending.settlements()).isEmpty();
        assertThat(ending.bones() != null && ending.bones().won()).isEqualTo(takesPost);
    }

    @Test
    void aLifeOfAFewTurnsShowsNoExtremeTrait() {
        assertThat(die(on("D:5", "human", "all", 1)).bones().nature().traits().values())
                .isNotEmpty()
                .allMatch(value -> value >= 25 && value <= 75);
    }
}
