package charnel.travel;

import charnel.protocol.MonsterView;
import charnel.protocol.View;
import java.util.Arrays;

/** How dangerous one monster is, by the share of the hero's hit points that beating it should cost. */
public enum Threat {
    TRIVIAL("trivial", 0.04),
    LOW("low", 0.2),
    MODERATE("moderate", 0.45),
    HIGH("HIGH", 0.9),
    DEADLY("DEADLY", Double.POSITIVE_INFINITY);

    /** The fewest turns in which a monster could kill, at or under which it is a high threat however frail it is. */
    private static final int SUDDEN_DEATH = 2;

    private final String word;
    private final double costliest;

    Threat(String word, double costliest) {
        this.word = word;
        this.costliest = costliest;
    }

    /** For a side panel. The worst are in capitals, so that colour is not the only signal. */
    public String word() {
        return word;
    }

    public static Threat of(View view, MonsterView monster) {
        return of(Matchup.of(view, monster), view.hero().hp());
    }

    public static Threat of(Matchup matchup, int heroHp) {
        double share = matchup.cost() / Math.max(1, heroHp);
        Threat threat = Arrays.stream(values())
                .filter(level -> share <= level.costliest)
                .findFirst()
                .orElse(DEADLY);
        return isSudden(matchup) && threat.compareTo(HIGH) < 0 ? HIGH : threat;
    }

    public static boolean isSudden(Matchup matchup) {
        return matchup.turnsToKillYou() <= SUDDEN_DEATH;
    }
}
