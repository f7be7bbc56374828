package charnel.engine.measure;

import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.content.power.Power;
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

    /** The percent chance that a power touches a victim rather than passing through it. */
    public static int contact(GameState now, Power power, Actor victim) {
        boolean force = power.effects().stream()
                .anyMatch(effect -> effect instanceof Effect.Damage damage && damage.element() == Element.FORCE);
        return force && now.has(victim, Stat.INSUBSTANTIAL) ? FORCE_TOUCHES_INSUBSTANTIAL : 100;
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
