package charnel.engine.measure;

import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Status;
import charnel.engine.world.Actor;
import charnel.protocol.MonsterView;

/** The odds of combat. The rules roll against them and the screen shows them, so the two cannot disagree. */
public final class Chances {
    private static final int LEAST_HIT = 10;
    private static final int MOST_HIT = 95;
    private static final int MOST_BLOCK = 60;
    private static final int FORCE_TOUCHES_INSUBSTANTIAL = 20;

    private Chances() {}

    /** Asleep or paralysed: it cannot dodge, and can be stabbed. */
    public static boolean isHelpless(GameState now, Actor actor) {
        return now.has(actor, Stat.PARALYSED) || (!actor.isHero() && actor.activity == MonsterView.Activity.ASLEEP);
    }

    /** The percent chance of a blow beating EV. Striking at what cannot be seen halves the to-hit. */
    public static int blow(GameState now, Actor attacker, int toHit, Actor victim) {
        return hit(now, Perception.canMakeOut(now, attacker, victim) ? toHit : toHit / 2, victim);
    }

    /** The percent chance of a power beating EV. */
    public static int power(GameState now, int accuracy, Actor victim) {
        return accuracy == 0 ? 100 : hit(now, accuracy, victim);
    }

    public static int block(GameState now, Actor victim) {
        return isHelpless(now, victim)
                ? 0
                : Math.max(0, Math.min(MOST_BLOCK, now.stats(victim).get(Stat.BLOCK)));
    }

    /** The percent chance that a power has anything to take hold of. */
    public static int contact(GameState now, Power power, Actor victim) {
        boolean force = power.effects().stream()
                .anyMatch(effect -> effect instanceof Effect.Damage damage && damage.element() == Element.FORCE);
        return force && now.has(victim, Stat.INSUBSTANTIAL) ? FORCE_TOUCHES_INSUBSTANTIAL : 100;
    }

    /** The percent chance that a status takes hold of a victim, once the power has hit. */
    public static int affliction(GameState now, Effect.Afflict effect, int potency, Actor victim) {
        if (isImmune(now, victim, now.catalogue.statuses().get(effect.status()))
                || (effect.resistible() && now.has(victim, Stat.MINDLESS))) {
            return 0;
        }
        int chance = effect.chance() == 0 ? 100 : effect.chance();
        int overcomesWill = Math.max(
                5, Math.min(95, 65 + 3 * potency - 4 * now.stats(victim).get(Stat.WILL)));
        return effect.resistible() ? chance * overcomesWill / 100 : chance;
    }

    public static boolean isImmune(GameState now, Actor actor, Status status) {
        Stats stats = now.stats(actor);
        Element element = status.element();
        return (element != null && element.percentTakenBy(stats) == 0)
                || status.blockedBy().stream().anyMatch(stats::has)
                || status.barredBy().stream().anyMatch(actor.statuses()::containsKey)
                || (actor.isHero() && status.stats().has(Stat.CHARMED));
    }

    /** The percent of an element's damage that a victim takes where it stands. */
    public static int taken(GameState now, Element element, Actor victim) {
        int percent = element.percentTakenBy(now.stats(victim));
        boolean earthed =
                element == Element.ELECTRICITY && now.terrain(victim.pos).isWater() && !now.has(victim, Stat.FLYING);
        return earthed ? percent * 3 / 2 : percent;
    }

    /** The mean that is left of a roll from 1 to {@code max}, after armour takes 0 to {@code ac} off it. */
    public static double meanAfterArmour(int max, int ac) {
        double total = 0;
        for (int soaked = 0; soaked <= ac && soaked < max; soaked++) {
            total += (max - soaked) * (max - soaked + 1) / 2.0;
        }
        return total / (Math.max(1, max) * (Math.max(0, ac) + 1));
    }

    private static int hit(GameState now, int toHit, Actor victim) {
        if (isHelpless(now, victim)) {
            return 100;
        }
        return Math.max(LEAST_HIT, Math.min(MOST_HIT, 100 - 100 * evasion(now, victim) / Math.max(1, toHit + 1)));
    }

    private static int evasion(GameState now, Actor victim) {
        Stats stats = now.stats(victim);
        Terrain footing = now.terrain(victim.pos);
        boolean unsteady = Delays.wades(stats, footing) || (footing == Terrain.ICE && !stats.has(Stat.FLYING));
        return Math.max(0, unsteady ? stats.get(Stat.EV) * 2 / 3 : stats.get(Stat.EV));
    }
}
