package charnel.bot.sense;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.power.Attack;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.grid.Pos;
import charnel.protocol.Forecast;
import charnel.protocol.HeroView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.travel.Matchup;

/** A hostile monster in sight, and how a fight with it would go. */
public record Foe(MonsterView monster, Forecast forecast, Matchup matchup, int distance) {
    private static final int NORMAL_SPEED = 10;

    public static Foe of(View view, MonsterView monster, Pos hero) {
        Forecast forecast = view.forecast(monster.id());
        return new Foe(monster, forecast, Matchup.of(view, monster, forecast), hero.distanceTo(monster.pos()));
    }

    public Pos pos() {
        return monster.pos();
    }

    public boolean isHunting() {
        return monster.activity() == MonsterView.Activity.HUNTING;
    }

    public boolean isAsleep() {
        return monster.activity() == MonsterView.Activity.ASLEEP;
    }

    public boolean isRooted() {
        return monster.stats().has(Stat.STATIONARY) || monster.stats().has(Stat.AQUATIC);
    }

    public int speed() {
        return NORMAL_SPEED + monster.stats().get(Stat.SPEED);
    }

    /** How many steps it takes to each of the hero's. */
    public double pace(HeroView hero) {
        return paceOf(monster.stats()) / paceOf(hero.stats());
    }

    private static double paceOf(Stats stats) {
        return (double) (NORMAL_SPEED + stats.get(Stat.SPEED)) / (NORMAL_SPEED + stats.get(Stat.MOVE_DELAY));
    }

    /** Whether waiting for it to come would cost the hero. */
    public boolean actsFromAfar() {
        if (monster.kind().attacks().stream().anyMatch(blow -> blow.range() > 0)) {
            return true;
        }
        for (Forecast.Menace menace : forecast.talents()) {
            Power power = menace.talent().power();
            if ((power.needsTarget() && power.reach() > 1) || power.has(Effect.Summon.class)) {
                return true;
            }
        }
        return false;
    }

    /** The most that it could do to the hero in the next turn. */
    public double worstTurn() {
        if (isAsleep() || monster.stats().has(Stat.PARALYSED)) {
            return 0;
        }
        double actions = Math.max(1, speed() / (double) NORMAL_SPEED);
        int reach = monster.stats().has(Stat.REACH) ? 2 : 1;
        for (Attack blow : monster.kind().attacks()) {
            reach = Math.max(reach, blow.range());
        }
        double worst = distance < reach + actions ? forecast.its().maxDamage() : 0;
        for (Forecast.Menace menace : forecast.talents()) {
            if (distance <= menace.talent().power().reach() && !canBeDodged(menace)) {
                worst = Math.max(worst, menace.odds().maxDamage());
            }
        }
        return worst * actions;
    }

    /** A move that has yet to be announced cannot land in the next turn. */
    private boolean canBeDodged(Forecast.Menace menace) {
        return monster.windUp() == null && monster.kind().isAnnounced(menace.talent());
    }
}
