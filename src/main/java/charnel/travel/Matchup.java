package charnel.travel;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.protocol.Forecast;
import charnel.protocol.MonsterView;
import charnel.protocol.TalentView;
import charnel.protocol.View;
import java.util.List;

/**
 * A {@link Forecast} boiled down to a race.
 *
 * @param dealt the hero's mean damage in a turn, with the spells that there is magic for
 * @param taken the monster's, with its known talents as often as it uses them
 */
public record Matchup(double dealt, double taken, int monsterHp, int turnsToKillYou) {
    private static final double LEAST_DEALT = 0.05;

    /** The share of spells taken to hit, where they can miss. */
    private static final double SPELL_ACCURACY = 0.8;

    public static Matchup of(View view, MonsterView monster) {
        return of(view, monster, view.forecast(monster.id()));
    }

    public static Matchup of(View view, MonsterView monster, Forecast forecast) {
        return new Matchup(
                dealt(view, monster, forecast), taken(monster, forecast), monster.hp(), forecast.turnsToKillYou());
    }

    public double turnsToWin() {
        return Math.max(1, monsterHp / Math.max(LEAST_DEALT, dealt));
    }

    /** The hit points that winning should cost. */
    public double cost() {
        return taken * turnsToWin();
    }

    private static double dealt(View view, MonsterView monster, Forecast forecast) {
        double byWeapon = Math.max(LEAST_DEALT, forecast.yours().meanPerTurn());
        double best = byWeapon;
        for (TalentView spell : view.spells()) {
            Power power = spell.talent().power();
            double lands = (power.accuracy() > 0 ? SPELL_ACCURACY : 1) * (100 - spell.failure()) / 100;
            double perCast = damage(power.effects(), spell.potency(), monster.stats()) * lands;
            if (perCast > byWeapon) {
                int affordable = view.hero().mp() / Math.max(1, spell.magic());
                double casts = Math.min(affordable, monster.hp() / perCast);
                double turns = casts + (monster.hp() - casts * perCast) / byWeapon;
                best = Math.max(best, monster.hp() / turns);
            }
        }
        return best;
    }

    /** Roughly what some effects do to a body. */
    public static double damage(List<Effect> effects, int potency, Stats victim) {
        double total = 0;
        for (Effect effect : effects) {
            if (effect instanceof Effect.Damage damage) {
                double rolled = damage.dice().grown(damage.growth(), potency).mean();
                double soaked = damage.ignoresAc() ? 0 : victim.get(Stat.AC) / 2.0;
                total +=
                        Math.max(rolled / 5, rolled - soaked) * damage.element().percentTakenBy(victim) / 100;
            }
        }
        return total;
    }

    private static double taken(MonsterView monster, Forecast forecast) {
        double byBlows = forecast.its().meanPerTurn();
        double worstTalent = 0;
        for (Forecast.Menace menace : forecast.talents()) {
            worstTalent = Math.max(
                    worstTalent, menace.odds().meanDamage() * menace.odds().hitPercent() / 100);
        }
        return byBlows + Math.max(0, worstTalent - byBlows) * monster.kind().talentChance() / 100;
    }
}
