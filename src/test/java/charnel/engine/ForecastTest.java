package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import charnel.chance.Dice;
import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.engine.world.Actor;
import charnel.grid.Direction;
import charnel.judge.Body;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.Preview;
import charnel.travel.Matchup;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The forecast is held against fights that are really played. */
class ForecastTest {
    private static final int ROUNDS = 1500;
    private static final String HALL = """
            #######
            #@a.b.#
            #######""";

    @ParameterizedTest
    @CsvSource({"falchion, orc", "war-axe flaming, gargoyle", "dagger electrocution, orc-shieldwall", "maul holy, wight"
    })
    void blowsDoWhatWasForecast(String weapon, String kind) {
        Scene scene = Scene.of(HALL, "minotaur", "fighter").wizard("xl 12", "skill fighting 10");
        scene.insist(new Command.Equip(scene.give(weapon)));
        Actor target = dummy(scene, 'a', kind);

        double forecast = scene.view().forecast(target.id).yours().meanPerAttack();

        assertThat(meanLoss(scene, target, new Command.Move(Direction.EAST))).isCloseTo(forecast, withinPercentage(10));
    }

    @Test
    void shotsDoWhatWasForecast() {
        Scene scene = Scene.of(HALL, "human", "hunter").wizard("xl 12", "skill ranged-weapons 12");
        Actor target = dummy(scene, 'b', "orc");

        Preview.Odds odds =
                scene.view().preview(Aimed.WEAPON, target.pos).odds().get(0);

        assertThat(meanLoss(scene, target, new Command.Fire(target.pos)))
                .isCloseTo(odds.meanDamage() * odds.hitPercent() / 100, withinPercentage(10));
    }

    @ParameterizedTest
    @CsvSource({"magic-dart, gargoyle", "icicle, orc-shieldwall", "spark, orc", "wither, wolf"})
    void spellsDoWhatWasForecast(String spell, String kind) {
        Scene scene = Scene.of(HALL, "human", "conjurer")
                .wizard(
                        "xl 12",
                        "skill conjurations 16",
                        "skill ice-magic 16",
                        "skill air-magic 12",
                        "skill necromancy 12",
                        "learn " + spell);
        Actor target = dummy(scene, 'b', kind);

        double forecast = scene.view().forecast(target.id).spells().stream()
                .filter(cast -> cast.talent().id().equals(spell))
                .findFirst()
                .orElseThrow()
                .meanPerUse();

        assertThat(meanLoss(scene, target, new Command.Invoke(spell, target.pos)))
                .isCloseTo(forecast, withinPercentage(10));
    }

    @Test
    void aMonstersBlowsDoWhatWasForecastThroughToughness() {
        Scene scene = Scene.of(HALL, "deep-dwarf", "fighter").wizard("xl 14");
        Actor jelly = scene.monster('a', "amber-jelly");
        assertThat(scene.play().kind(jelly).talents()).as("it has only blows").isEmpty();

        double forecast = scene.view().forecast(jelly.id).its().meanPerTurn();

        assertThat(meanLoss(scene, scene.hero(), new Command.Wait())).isCloseTo(forecast, withinPercentage(10));
    }

    @Test
    void armourBelowZeroIsNoArmour() {
        Scene scene = Scene.of(HALL).wizard("xl 12", "skill fighting 10", "skill long-blades 12");
        Actor wolf = scene.monster('a', "wolf");
        double before = Matchup.of(scene.view(), scene.view().monsters().get(0)).cost();

        scene.afflict(wolf, "corroded", 50);

        assertThat(scene.play().stats(wolf).get(Stat.AC)).isNegative();
        assertThat(Matchup.of(scene.view(), scene.view().monsters().get(0)).cost())
                .isPositive()
                .isLessThan(before);
    }

    @Test
    void oneDieAgainstArmourIsWorkedOutExactly() {
        Body armoured = new Body(Stats.NONE.plus(Stat.AC, 10), 50, Set.of(), Terrain.FLOOR, false);

        assertThat(armoured.meanDamage(Dice.parse("1d9"), Element.PHYSICAL, false))
                .isCloseTo(165 / 99.0, within(1e-9));
    }

    /** An awake monster that never gets a turn. */
    private static Actor dummy(Scene scene, char mark, String kind) {
        Actor monster = scene.monster(mark, kind);
        monster.readyAt = Integer.MAX_VALUE;
        return monster;
    }

    /** The victim has more hit points than it could have, so that nothing kills it and nothing heals it. */
    private static double meanLoss(Scene scene, Actor victim, Command command) {
        int lost = 0;
        for (int round = 0; round < ROUNDS; round++) {
            victim.hp = 10_000;
            scene.play().hero.mp = scene.play().stats(scene.hero()).get(Stat.MAX_MP);
            scene.engine().submit(command);
            lost += 10_000 - victim.hp;
        }
        return lost / (double) ROUNDS;
    }
}
