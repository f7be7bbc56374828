package charnel.engine;

import static charnel.TestContent.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.bones.Inherited;
import charnel.bones.Life;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.creature.God;
import charnel.engine.measure.CastingRules;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.ghost.GhostFactory;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.protocol.Prompt;
import charnel.sheet.describe.Describe;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule that each god changes, and what each forbids. */
class GodRulesTest {
    private static final String ROOM = """
            ########
            #@a...b#
            #>.....#
            ########""";

    @ParameterizedTest
    @CsvSource({"nenia, potion-of-might", "obol, scroll-of-fog", "gorm, dog-whistle", "gorm, wand-of-mending"})
    void aForbiddenItemIsRefusedAndKept(String god, String item) {
        Scene scene = serving(god, 0);
        char letter = scene.give(item);
        var before = scene.play().hero.pack.get(letter);
        long time = scene.view().time();

        scene.insist(new Command.Use(letter, null));

        assertThat(scene.view().time()).isEqualTo(time);
        assertThat(scene.play().hero.pack.get(letter)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "nenia, cannot drink",
        "obol, cannot read scrolls",
        "wend, no natural healing",
        "ilith, only light body armour",
        "gorm, cannot use wands",
        "ansa, cannot take stairs while hunted",
        "kikubaaqudgha, potion"
    })
    void aGodsPageOpensWithTheCost(String god, String cost) {
        assertThat(page(god).get(1)).startsWith("The cost: ").contains(cost);
    }

    @Test
    void aGodsPageGivesPricesAndTriggers() {
        assertThat(page("obol")).anyMatch(line -> line.contains("Buy Passage (60 gold)"));
        assertThat(page("wend")).anyMatch(line -> line.contains("When you come to a floor by the stairs"));
    }

    @Test
    void neniaLiftsBurdensAtTwoStars() {
        for (int stars = 1; stars <= 2; stars++) {
            Scene scene = serving("nenia", God.STARS.get(stars - 1));
            scene.play()
                    .hero
                    .bequests
                    .add(new Inherited("warm-hands", "restless", "mira", List.of("Mira"), null, null, null));
            scene.play().hero.changed();

            assertThat(scene.play().triggers(scene.hero()).isEmpty()).isEqualTo(stars == 2);
        }
    }

    @Test
    void obolPaysForEachKillByItsLevel() {
        Scene scene = serving("obol", 0);
        scene.play().hero.gold = 0;

        scene.slay(scene.monster('a', "ogre"));

        assertThat(scene.play().hero.gold)
                .isEqualTo(3 * CATALOGUE.monsters().get("ogre").hitDice());
    }

    @Test
    void theSurgeonWorksOnlyForGold() {
        Scene scene = serving("obol", 0);
        scene.hero().hp = 1;
        scene.play().hero.gold = 29;
        scene.insist(new Command.Invoke("pay-the-surgeon", null));
        assertThat(scene.hero().hp).isOne();

        scene.play().hero.gold = 31;
        scene.insist(new Command.Invoke("pay-the-surgeon", null));
        assertThat(scene.hero().hp).isGreaterThan(8);
        assertThat(scene.play().hero.gold).isOne();
    }

    @ParameterizedTest
    @CsvSource({"gild-a-weapon, mace", "gild-armour, helmet"})
    void gildingIsPaidForOnlyOnceAnItemIsChosen(String ability, String item) {
        Scene scene = serving("obol", God.MAX_PIETY);
        char letter = scene.give(item);
        scene.play().hero.gold = 300;

        scene.submit(new Command.Invoke(ability, null));
        assertThat(scene.view().prompt()).map(Prompt::kind).contains(Prompt.Kind.CHOOSE);
        scene.submit(new Command.Cancel());
        assertThat(scene.play().hero.gold).isEqualTo(300);

        scene.submit(new Command.Invoke(ability, null));
        scene.submit(new Command.Choose(letter));
        assertThat(scene.play().hero.gold).isEqualTo(50);
        assertThat(scene.play().hero.pack.get(letter).plus()).isOne();
    }

    @Test
    void wendsOwnHealByNewGroundAndNotByRest() {
        String row = "#" + ".".repeat(50) + "#\n";
        String wall = "#".repeat(52) + "\n";
        Scene scene = Scene.of(wall + row.repeat(4) + "#@" + row.substring(2) + row.repeat(4) + wall, "human", "monk")
                .wizard("xl 12", "god wend 0");
        scene.hero().hp = 5;

        scene.waitTurns(50);
        assertThat(scene.hero().hp).isEqualTo(5);

        for (int step = 0; step < 25; step++) {
            scene.move(Direction.EAST);
        }
        assertThat(scene.hero().hp).isGreaterThan(scene.play().maxHp(scene.hero()) / 3);
    }

    @Test
    void ansasOwnTakeNoStairsWhileHunted() {
        Scene scene = serving("ansa", 0);
        scene.move(Direction.SOUTH);
        Actor rat = scene.monster('b', "rat");
        rat.activity = MonsterView.Activity.HUNTING;

        scene.insist(new Command.Traverse());
        assertThat(scene.play().world.place).isEqualTo(Scene.PLACE);

        scene.slay(rat);
        scene.insist(new Command.Traverse());
        assertThat(scene.play().world.place).isNotEqualTo(Scene.PLACE);
    }

    @Test
    void kikubaaqudghasOwnCastFromBloodButNeverTheLastOfIt() {
        Scene scene = serving("kikubaaqudgha", 0).wizard("learn call-vermin");
        scene.play().hero.mp = 0;
        scene.hero().hp = 2;
        scene.insist(new Command.Invoke("call-vermin", null));
        assertThat(scene.log()).contains("It would take the last of your blood.");

        scene.hero().hp = 20;
        scene.insist(new Command.Invoke("call-vermin", null));
        assertThat(scene.log()).contains("You pay in blood (2).");
    }

    @Test
    void kikubaaqudghasOwnGetLittleFromAPotion() {
        assertThat(healedByPotion("kikubaaqudgha")).isLessThan(healedByPotion("ilith") * 2 / 3);
    }

    @Test
    void ilithWarnsOfHeavyArmourBeforeItIsLost() {
        Scene scene = Scene.of(ROOM, "human", "fighter");
        scene.play().level().ground.set(scene.hero().pos, Terrain.ALTAR);
        scene.play().level().subjects.put(scene.hero().pos, "ilith");
        int ac = scene.play().stats(scene.hero()).get(Stat.AC);

        scene.submit(new Command.Worship());
        assertThat(scene.play().hero.god).isNull();
        assertThat(scene.view().prompt().orElseThrow().toString()).contains("scale mail coat will give you nothing");

        scene.submit(new Command.Confirm());
        assertThat(scene.play().stats(scene.hero()).get(Stat.AC)).isLessThanOrEqualTo(ac - 6);

        scene.insist(new Command.Equip(scene.give("chain-mail")));
        assertThat(scene.log()).contains("You have forsworn armour as heavy as that.");
    }

    @ParameterizedTest
    @CsvSource({"nenia, lament", "obol, bribe", "wend, send-on"})
    void aWorshippersGhostPraysButGildsNothing(String god, String prayer) {
        Departed departed = Departed.fresh(Corpse.named("Edda")
                .xl(12)
                .god(god)
                .life(new Life(6, false, Map.of(), null, List.of()))
                .bones());

        assertThat(new GhostFactory(CATALOGUE).build(departed).manner().moves())
                .contains(prayer)
                .doesNotContain("gild-a-weapon", "gild-armour");
    }

    @Test
    void aGhostPaysObolInTime() {
        Scene scene = serving("obol", 0);
        Actor ghost =
                scene.ghost('b', Departed.fresh(Corpse.named("Edda").god("obol").bones()));

        assertThat(CastingRules.cooldown(scene.play(), ghost, CATALOGUE.talent("pay-the-surgeon")))
                .isEqualTo(28);
    }

    private static int healedByPotion(String god) {
        Scene scene = serving(god, 0);
        char potion = scene.give("potion-of-healing");
        scene.hero().hp = 1;
        scene.insist(new Command.Use(potion, null));
        return scene.hero().hp - 1;
    }

    private static List<String> page(String god) {
        return new Describe(CATALOGUE).god(CATALOGUE.gods().get(god));
    }

    private static Scene serving(String god, int piety) {
        return Scene.of(ROOM, "human", "monk").wizard("xl 12", "god " + god + " " + piety);
    }
}
