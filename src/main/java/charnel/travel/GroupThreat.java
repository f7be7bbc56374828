package charnel.travel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How dangerous several monsters are together: each goes on striking until its own turn to die comes. */
public final class GroupThreat {
    private GroupThreat() {}

    /** For one or more, fought in the cheapest order and with no corridor to hold them back. */
    public static Threat of(List<Matchup> matchups, int heroHp) {
        List<Matchup> order = new ArrayList<>(matchups);
        order.sort(Comparator.comparingDouble(matchup -> -matchup.taken() / matchup.turnsToWin()));
        double turns = 0;
        double cost = 0;
        double killedInATurn = 0;
        for (Matchup matchup : order) {
            turns += matchup.turnsToWin();
            cost += matchup.taken() * turns;
            killedInATurn += 1.0 / Math.max(1, matchup.turnsToKillYou());
        }
        // As one monster that the hero fells in a turn, at the cost of the whole fight.
        return Threat.of(new Matchup(1, cost, 1, (int) Math.ceil(1 / killedInATurn)), heroHp);
    }
}
