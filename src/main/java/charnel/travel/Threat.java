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

    /** A fight that kills the hero once in so many times is a high threat, however little it usually costs. */
    private static final int FIGHTS_PER_DEATH = 7;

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
        Threat threat = costing(matchup.cost() / Math.max(1, heroHp));
        return isSudden(matchup) ? threat.atLeast(HIGH) : threat;
    }

    /** For a fight that was played out, in which the hero typically lost a share of their present hit points. */
    public static Threat ofFights(double share, int fights, int deaths) {
        return costing(share)
                .atLeast(
                        2 * deaths > fights
                                ? DEADLY
                                : FIGHTS_PER_DEATH * deaths >= fights ? HIGH : deaths > 0 ? MODERATE : TRIVIAL);
    }

    private static Threat costing(double share) {
        return Arrays.stream(values())
                .filter(level -> share <= level.costliest)
                .findFirst()
                .orElse(DEADLY);
    }

    private Threat atLeast(Threat least) {
        return compareTo(least) < 0 ? least : this;
    }

    public static boolean isSudden(Matchup matchup) {
        return matchup.turnsToKillYou() <= SUDDEN_DEATH;
    }
}
