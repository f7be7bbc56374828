package charnel.travel;

import charnel.content.basic.Stat;
import charnel.content.creature.God;
import charnel.protocol.Command;
import charnel.protocol.HeroView;
import charnel.protocol.StatusView;
import charnel.protocol.View;
import java.util.Set;

/** Waits until hit points and magic are full, and whatever ails the hero has passed. */
public final class Resting implements TravelTask {
    /** Resting stops after this many turns without progress. */
    private static final int PATIENCE = 150;

    private final View view;
    private int best = -1;
    private long leastAilment = Long.MAX_VALUE;
    private int fruitless;

    public Resting(View view) {
        this.view = view;
    }

    @Override
    public Step next() {
        HeroView hero = view.hero();
        if (!wouldHelp(hero)) {
            return new Step.Stop(hero.hp() < hero.maxHp() ? whyNoHealing(hero) : "You are fully rested.");
        }
        long ailment = ailment(hero);
        fruitless = hero.hp() + hero.mp() > best || ailment < leastAilment ? 0 : fruitless + 1;
        leastAilment = Math.min(leastAilment, ailment);
        best = Math.max(best, hero.hp() + hero.mp());
        return fruitless < PATIENCE ? new Step.Act(new Command.Wait()) : new Step.Stop("Resting is doing you no good.");
    }

    public static boolean wouldHelp(HeroView hero) {
        return (hero.hp() < hero.maxHp() && !hero.stats().has(Stat.NO_HEALING))
                || hero.mp() < hero.maxMp()
                || isAiling(hero);
    }

    private static String whyNoHealing(HeroView hero) {
        God god = hero.god();
        boolean forbidden = god != null
                && god.boons().stream().anyMatch(boon -> boon.stats().has(Stat.NO_HEALING));
        return "Rest will not heal your wounds" + (god != null && forbidden ? " while you follow " + god.name() : "")
                + "." + (hero.stats().has(Stat.HP_ON_EXPLORE) ? " Seeing new ground will." : "");
    }

    /** Whether a harmful status is on the hero that time will lift. */
    public static boolean isAiling(HeroView hero) {
        return ailment(hero) > 0;
    }

    /** The total turns left on harmful statuses that will expire. */
    private static long ailment(HeroView hero) {
        long turns = 0;
        for (StatusView held : hero.statuses()) {
            // To be kept from healing is no reason to wait, for one who is unhurt.
            boolean idle = hero.hp() == hero.maxHp()
                    && held.status().stats().asMap().keySet().equals(Set.of(Stat.NO_HEALING))
                    && held.status().eachTurn().isEmpty();
            if (held.status().harmful() && held.turns() != Integer.MAX_VALUE && !idle) {
                turns += held.turns();
            }
        }
        return turns;
    }
}
