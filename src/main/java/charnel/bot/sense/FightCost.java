package charnel.bot.sense;

import java.util.List;

/**
 * What a fight with several foes at once is likely to cost.
 *
 * @param loss the hit points that killing them all should take
 * @param spike the hit points that one bad turn could take
 */
public record FightCost(double loss, double spike) {
    static final FightCost NONE = new FightCost(0, 0);

    /**
     * {@code room} is how many foes can stand next to the hero. The rest wait their turn, unless they attack at range.
     */
    public static FightCost of(List<Foe> foes, int room) {
        double loss = 0;
        double elapsed = 0;
        double worst = 0;
        double others = 0;
        double[] deaths = new double[foes.size()];
        for (int i = 0; i < foes.size(); i++) {
            Foe foe = foes.get(i);
            double joins = foe.actsFromAfar() || i < room ? 0 : deaths[i - room];
            elapsed += foe.matchup().turnsToWin();
            deaths[i] = elapsed;
            boolean alone = i > 0 && (foe.isAsleep() || foe.isRooted());
            loss += alone ? foe.matchup().cost() / 2 : foe.matchup().taken() * (elapsed - joins);
            double turn = foe.worstTurn();
            worst = Math.max(worst, turn - foe.matchup().taken());
            others += turn > 0 ? foe.matchup().taken() : 0;
        }
        return new FightCost(loss, worst + others);
    }
}
