package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Stage;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.ghost.GhostBody;
import charnel.protocol.Command;
import charnel.protocol.Ending;
import charnel.protocol.Setup;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the Keeper is not as other ghosts are. */
class KeeperTest {
    private static final Place CHARNEL = Place.parse("Charnel");
    private static final Bones OSK = Corpse.named("Osk").bones();
    private static final Bones BUNDLED = Corpse.named("Sexton")
            .xl(27)
            .body(400, 30, 30)
            .resists(2, 2, 2)
            .weapon(20, "holy")
            .spell("fireball", 0, 1)
            .bones();
    private static final String ROOM = """
        #######
        #<@..W#
        #######""";

    private static Actor keeper(Scene scene) {
        return keeper(scene, OSK, OSK);
    }

    private static Actor keeper(Scene scene, Bones winner, Bones bundled) {
        Actor ghost = scene.ghost(winner);
        scene.play()
                .world
                .visitations
                .put(CHARNEL, new Visitation(List.of(), List.of(), null, Departed.fresh(winner), bundled));
        scene.encounter(winner).ghost = null;
        ghost.profile = null;
        ghost.hp = scene.play().maxHp(ghost);
        return ghost;
    }

    private static Scene hall(String rules) {
        return Scene.of(ROOM, Scene.setup("human", "fighter", rules, 1), CHARNEL)
                .wizard("xl 27");
    }

    private static MonsterKind keeperUnder(String rules, Corpse winner) {
        Scene scene = hall(rules);
        return scene.play().kind(keeper(scene, winner.won().bones(), BUNDLED));
    }

    @Test
    void theKeeperIsTheWinnerWithOnlyTheHitPointsOfTheOffice() {
        Corpse winner = Corpse.named("Edda")
                .xl(22)
                .body(150, 9, 11)
                .wielding("mace")
                .god("gorm")
                .spell("flint", 0, 1)
                .carrying("potion-of-haste");
        MonsterKind keeper = keeperUnder("all", winner);
        assertThat(keeper)
                .usingRecursiveComparison()
                .ignoringFields("hp", "stages")
                .isEqualTo(GhostBody.asLived(winner.ghost(), List.of()));
        assertThat(keeper.talents()).contains("flint", "rage").doesNotContain("fireball");
        assertThat(keeper.carries()).containsExactly("potion-of-haste");
        assertThat(keeper.hp()).isEqualTo(BUNDLED.hero().maxHp());
        assertThat(keeperUnder("crawl", winner).talents()).containsOnly("flint", "fireball");
    }

    @Test
    void noFigureOfTheKeepersIsMoreThanAHeroCouldHaveEarned() {
        MonsterKind keeper = keeperUnder("all", Corpse.named("Edda").xl(27).body(2000, 200, 200));
        assertThat(keeper.hp()).isEqualTo(BUNDLED.hero().maxHp());
        assertThat(List.of(keeper.stats().get(Stat.AC), keeper.stats().get(Stat.EV)))
                .allMatch(figure -> figure > 30 && figure < 100);
    }

    @Test
    void theKeeperEntersEachStageOnceAsItIsWornDownAndHasNoWish() {
        Scene scene = hall("all");
        Actor keeper = keeper(scene, OSK, BUNDLED);
        List<Stage> office = Games.CATALOGUE.branch(CHARNEL).office();
        assertThat(office).isNotEmpty();
        for (Stage stage : office) {
            String told = Sentence.of(stage.message(), Noun.of("Osk's ghost"), Noun.YOU);
            scene.endure(3, new Command.Wait());
            assertThat(scene.log()).doesNotContain(told);
            for (int turn = 0; turn < 6; turn++) {
                keeper.hp = scene.play().maxHp(keeper) * (stage.belowPercent() - 5) / 100;
                scene.endure(1, new Command.Wait());
            }
            assertThat(scene.log()).containsOnlyOnce(told);
            assertThat(scene.play().kind(keeper).talents()).containsAll(stage.talents());
        }
        assertThat(scene.view().ghost(OSK.id()).orElseThrow().wish()).isNull();
    }

    @Test
    void theKeeperCannotBePolymorphed() {
        Scene scene = Scene.of(ROOM, Scene.setup("human", "fighter", "all", 1), CHARNEL);
        Actor keeper = keeper(scene);
        keeper.readyAt = Long.MAX_VALUE / 2;
        char wand = scene.give("wand-of-polymorph");
        int charges = scene.play().hero.pack.get(wand).charges();

        scene.endure(charges, new Command.Use(wand, keeper.pos));

        assertThat(scene.play().hero.pack.get(wand).charges()).isZero();
        assertThat(keeper.kind).isEqualTo(GhostBody.KIND);
    }

    @ParameterizedTest
    @CsvSource({"all,true", "crawl,true", "hack,true", "none,false"})
    void aWinLeavesBonesUnderAnyRulesThatHaveGhosts(String ruleSet, boolean leavesBones) {
        Scene scene = Scene.of(
                ROOM, new Setup("Ash", "human", "fighter", 1, "local", ruleSet, false, null, false, false), CHARNEL);
        scene.slay(keeper(scene));
        Ending ending = scene.view().ending().orElseThrow();
        assertThat(ending.outcome()).isEqualTo(Ending.Outcome.WON);
        assertThat(ending.bones() != null).isEqualTo(leavesBones);
    }
}
