package charnel.engine.rules;

import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.Pos;
import charnel.protocol.MonsterView.Activity;

/** Wakes monsters and draws them to noises and attackers. */
public final class Alerts {
    private Alerts() {}

    /** Draws the monsters in earshot to a tile. Sleepers wake more surely the nearer they are. */
    public static void noise(PlayContext play, Pos origin, int radius) {
        Level level = play.level();
        for (Actor monster : level.monsters()) {
            int distance = monster.pos.distanceTo(origin);
            boolean idle = monster.activity == Activity.ASLEEP || monster.activity == Activity.WANDERING;
            if (idle
                    && distance <= radius
                    && !monster.ally
                    && !level.separates(origin, monster.pos)
                    && play.rng.percent(100 - 70 * distance / Math.max(1, radius))) {
                monster.activity = Activity.WANDERING;
                monster.goal = origin;
            }
        }
    }

    /** A monster that is attacked knows it, and from where. */
    public static void provoke(PlayContext play, Actor victim, Source source) {
        if (!victim.isHero() && victim.activity != Activity.FLEEING) {
            victim.activity = Activity.HUNTING;
            victim.goal = source.actor() == null ? play.hero.body.pos : source.actor().pos;
        }
    }
}
