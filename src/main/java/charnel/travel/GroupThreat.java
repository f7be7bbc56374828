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
        // The best blows of a whole pack seldom land at once, so sudden death is judged one monster at a time.
        int turnsToKillYou = Integer.MAX_VALUE;
        for (Matchup matchup : order) {
            turns += matchup.turnsToWin();
            cost += matchup.taken() * turns;
            turnsToKillYou = Math.min(turnsToKillYou, matchup.turnsToKillYou());
        }
        // As one monster that the hero fells in a turn, at the cost of the whole fight.
        return Threat.of(new Matchup(1, cost, 1, turnsToKillYou), heroHp);
    }
}
