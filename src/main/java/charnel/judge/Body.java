package charnel.judge;

import charnel.chance.Dice;
import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.content.power.Status;
import java.util.Set;

/** All about a creature that decides what an effect does to it. The engine fills it from the truth, a player from the view. */
public record Body(Stats stats, int hp, Set<String> statuses, Terrain footing, boolean hero) {
    /** A living monster with no armour, resistance or status. */
    public static final Body PLAIN = new Body(Stats.NONE, 100, Set.of(), Terrain.FLOOR, false);

    /** The percent of an element's damage that it takes where it stands. */
    public int taken(Element element) {
        int percent = element.percentTakenBy(stats);
        boolean earthed = element == Element.ELECTRICITY && footing.isWater() && !stats.has(Stat.FLYING);
        return earthed ? percent * 3 / 2 : percent;
    }

    public boolean isImmune(Status status) {
        Element element = status.element();
        return (element != null && element.percentTakenBy(stats) == 0)
                || status.blockedBy().stream().anyMatch(stats::has)
                || status.barredBy().stream().anyMatch(statuses::contains)
                || (hero && status.stats().has(Stat.CHARMED));
    }

    /** The percent chance that a status takes hold, once the power that gives it has hit. */
    public int chanceOf(Effect.Afflict effect, Status status, int potency) {
        if (isImmune(status) || (effect.resistible() && stats.has(Stat.MINDLESS))) {
            return 0;
        }
        int chance = effect.chance() == 0 ? 100 : effect.chance();
        int overcomesWill = Math.max(5, Math.min(95, 65 + 3 * potency - 4 * stats.get(Stat.WILL)));
        return effect.resistible() ? chance * overcomesWill / 100 : chance;
    }

    /** The mean that a roll of these dice takes off it, after armour, resistance and toughness. */
    public double meanDamage(Dice dice, Element element, boolean ignoresAc) {
        int ac = ignoresAc ? 0 : Math.max(0, stats.get(Stat.AC));
        double share = taken(element) / 100.0;
        double[] chances = dice.chances();
        double mean = 0;
        // The sum of what is felt over the last ac + 1 totals, which are the ones that armour can turn this total into.
        double window = 0;
        for (int total = 1; total < chances.length; total++) {
            window += felt(total * share) - felt((total - ac - 1) * share);
            mean += chances[total] * window;
        }
        return mean / (ac + 1);
    }

    private double felt(double damage) {
        return Math.max(0, damage - Math.max(0, stats.get(Stat.TOUGHNESS)));
    }
}
