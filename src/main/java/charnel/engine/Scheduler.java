package charnel.engine;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.engine.haunting.Haunts;
import charnel.engine.magic.Powers;
import charnel.engine.measure.Delays;
import charnel.engine.mind.MonsterMind;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.Deaths;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Statuses;
import charnel.engine.wish.Wishes;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.engine.world.World;
import java.util.List;

/**
 * Runs the world between commands. While the hero's action takes its time, each monster acts as often as its speed
 * allows.
 */
final class Scheduler {
    /** In hundredths of a point a turn. With these, rest from nothing takes a little over a hundred turns. */
    private static final int BASE_HEALING = 10;

    private static final int HEALING_PERCENT_OF_MAX = 65;
    private static final int BASE_RECOVERY = 14;
    private static final int MONSTER_TURNS_TO_HEAL = 150;

    /** Anything larger heals no faster than this size does, or the Keeper would outheal a hero's blows. */
    private static final int LARGEST_HEALER = 250;

    private final PlayContext play;
    private final MonsterMind mind;

    Scheduler(PlayContext play) {
        this.play = play;
        this.mind = new MonsterMind(play);
    }

    /** Passes an action's delay at the hero's speed. */
    void pass(int delay) {
        passExactly(delay == 0 ? 0 : Delays.of(delay, play.stats(play.hero.body)));
    }

    void passExactly(int tenths) {
        World world = play.world;
        long until = world.time + tenths;
        if (tenths > 0) {
            world.lastDelay = tenths;
        }
        while (world.time < until && play.hero.body.isAlive()) {
            world.time = Math.min(until, (world.time / Delays.TURN + 1) * Delays.TURN);
            mind.muster();
            List.copyOf(play.level().monsters()).forEach(this::catchUp);
            if (world.time % Delays.TURN == 0 && play.hero.body.isAlive()) {
                endTurn();
            }
        }
    }

    /** Resolves all that an action set off. */
    void settle() {
        Powers.settle(play);
        Wishes.review(play);
        Haunts.review(play);
        play.sight.refresh();
    }

    /** Heals a monster as so many turns would. */
    static void mend(PlayContext play, Actor monster, long turns) {
        if (monster.hp < play.maxHp(monster) && !play.has(monster, Stat.NO_HEALING)) {
            long hundredths = turns
                    * (100L * Math.min(LARGEST_HEALER, play.maxHp(monster)) / MONSTER_TURNS_TO_HEAL
                            + 10L * play.stats(monster).get(Stat.REGENERATION));
            HitPoints.heal(
                    play, monster, play.rng.divide((int) Math.max(0, Math.min(Integer.MAX_VALUE, hundredths)), 100));
        }
    }

    private void catchUp(Actor monster) {
        while (monster.isAlive() && monster.readyAt < play.world.time && play.hero.body.isAlive()) {
            monster.readyAt += Delays.of(mind.act(monster), play.stats(monster));
            Powers.settle(play);
        }
    }

    private void endTurn() {
        Clouds.tick(play);
        for (Actor actor : play.actors()) {
            if (actor.isAlive() && actor.isSummoned() && actor.expiresAt <= play.world.time) {
                Deaths.vanish(play, actor);
            }
            if (actor.isAlive()) {
                Statuses.tick(play, actor, () -> Powers.settle(play));
            }
        }
        Haunts.tick(play);
        Wishes.tick(play);
        new Closures(play).tick();
        settle();
        play.level().monsters().forEach(monster -> mend(play, monster, 1));
        regenerate();
    }

    private void regenerate() {
        Hero hero = play.hero;
        Stats stats = play.stats(hero.body);
        if (!stats.has(Stat.NO_HEALING)) {
            hero.healing += Math.max(
                    1,
                    BASE_HEALING
                            + play.maxHp(hero.body) * HEALING_PERCENT_OF_MAX / 100
                            + 10 * stats.get(Stat.REGENERATION));
            HitPoints.heal(play, hero.body, hero.healing / 100);
            hero.healing %= 100;
        }
        hero.recovery += Math.max(1, BASE_RECOVERY + stats.get(Stat.MAX_MP) + 10 * stats.get(Stat.MP_REGENERATION));
        HitPoints.restoreMagic(play, hero.recovery / 100);
        hero.recovery %= 100;
    }
}
