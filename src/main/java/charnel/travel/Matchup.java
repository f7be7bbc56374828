package charnel.travel;

import charnel.protocol.Forecast;
import charnel.protocol.MonsterView;
import charnel.protocol.TalentView;
import charnel.protocol.View;

/**
 * A {@link Forecast} reduced to each side's damage per turn.
 *
 * @param dealt the hero's mean damage in a turn, with the spells that there is magic for
 * @param taken the monster's, with its known talents as often as it uses them
 */
public record Matchup(double dealt, double taken, int monsterHp, int turnsToKillYou) {
    private static final double LEAST_DEALT = 0.05;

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
            double perCast = 0;
            for (Forecast.Menace cast : forecast.spells()) {
                perCast += cast.talent().id().equals(spell.talent().id())
                        ? cast.meanPerUse() * (100 - spell.failure()) / 100
                        : 0;
            }
            if (perCast > byWeapon) {
                int affordable = view.hero().mp() / Math.max(1, spell.magic());
                double casts = Math.min(affordable, monster.hp() / perCast);
                double turns = casts + (monster.hp() - casts * perCast) / byWeapon;
                best = Math.max(best, monster.hp() / turns);
            }
        }
        return best;
    }

    private static double taken(MonsterView monster, Forecast forecast) {
        double byBlows = forecast.its().meanPerTurn();
        double worstTalent = 0;
        for (Forecast.Menace menace : forecast.talents()) {
            worstTalent = Math.max(worstTalent, menace.meanPerUse());
        }
        return byBlows + Math.max(0, worstTalent - byBlows) * monster.kind().talentChance() / 100;
    }
}
