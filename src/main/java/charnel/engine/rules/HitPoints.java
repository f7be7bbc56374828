package charnel.engine.rules;

import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Deed;
import charnel.content.dead.Voice;
import charnel.content.power.Power;
import charnel.content.power.Status;
import charnel.content.power.Trigger;
import charnel.engine.measure.Chances;
import charnel.engine.measure.PowerUse;
import charnel.engine.measure.WindUps;
import charnel.engine.world.Actor;
import charnel.engine.world.Journal;
import charnel.protocol.Chronicle;
import charnel.protocol.MonsterView;
import charnel.protocol.Report.Tone;

/** Taking hit points away, and giving them back. */
public final class HitPoints {
    /** Under this percent of their hit points, someone is weak. */
    public static final int WEAK = 33;

    private static final int BANSHEE_PERCENT = 12;

    private static final int SPEAKS_BELOW = 50;

    private HitPoints() {}

    /** What is left of some damage after the victim's armour, resistance and toughness. */
    public static int mitigated(PlayContext play, Actor victim, Element element, int damage, boolean ignoresAc) {
        Stats stats = play.stats(victim);
        int soaked = ignoresAc ? 0 : play.rng.between(0, Math.max(0, stats.get(Stat.AC)));
        int felt =
                play.rng.divide(Math.max(0, damage - soaked) * play.body(victim).taken(element), 100);
        return felt == 0 ? 0 : Math.max(0, felt - stats.get(Stat.TOUGHNESS));
    }

    /** The hit points that a source removes: all of the damage, or all but the last hit point if it may not kill. */
    public static int dealt(Actor victim, int damage, Source source) {
        return source.lethal() ? damage : Math.min(damage, victim.hp - 1);
    }

    /** Takes damage that has been mitigated and announced. */
    public static void hurt(PlayContext play, Actor victim, int damage, Source source) {
        if (!victim.isAlive()) {
            return;
        }
        int taken = dealt(victim, damage, source);
        boolean helpless = Chances.isHelpless(play, victim) || victim.activity == MonsterView.Activity.FLEEING;
        victim.hp -= taken;
        if (victim.isHero() && taken > 0) {
            recordWound(play, taken, source);
        }
        if (source.isHero() && victim.ally && taken > 0) {
            Piety.did(play, Deed.HARM_ALLY);
        }
        if (victim.bonesId != null
                && taken > 0
                && source.actor() != null
                && !source.isHero()
                && play.isOnHerosSide(source.actor())) {
            WishOutcomes.aided(play, "You had help.");
        }
        if (!victim.isAlive()) {
            Deaths.die(play, victim, source, helpless);
            return;
        }
        Alerts.provoke(play, victim, source);
        if (taken > 0) {
            Statuses.endIf(play, victim, Status::fragile);
            answer(play, victim, source);
            stagger(play, victim);
            if (play.isBelow(SPEAKS_BELOW, victim)) {
                Speech.say(play, victim, Voice.Occasion.HURT);
            }
            if (fellBelow(play, victim, WEAK, taken)) {
                Triggers.fire(play, victim, Trigger.Event.WEAKENED, source.actor());
            }
        }
    }

    /** Heals, and gives how much was needed. */
    public static int heal(PlayContext play, Actor actor, int amount) {
        int healed = actor.isAlive() ? Math.max(0, Math.min(amount, play.maxHp(actor) - actor.hp)) : 0;
        actor.hp += healed;
        return healed;
    }

    public static int restoreMagic(PlayContext play, int amount) {
        int restored = Math.max(0, Math.min(amount, play.stats(play.hero.body).get(Stat.MAX_MP) - play.hero.mp));
        play.hero.mp += restored;
        return restored;
    }

    /** Call when something may have lowered an actor's greatest hit or magic points. */
    public static void trim(PlayContext play, Actor actor) {
        actor.hp = Math.min(actor.hp, play.maxHp(actor));
        if (actor.isHero()) {
            play.hero.mp = Math.min(play.hero.mp, play.stats(actor).get(Stat.MAX_MP));
        }
    }

    /** Call after a change of gear, god or bequests, which may cost the hero points or the means to stay where they are. */
    public static void refitHero(PlayContext play) {
        play.hero.changed();
        trim(play, play.hero.body);
        Movement.findFooting(play, play.hero.body);
    }

    private static void recordWound(PlayContext play, int damage, Source source) {
        Actor body = play.hero.body;
        Journal journal = play.world.journal;
        journal.log(new Chronicle.Wound(play.world.turn(), source.blame(), damage, body.hp));
        if (body.isAlive() && fellBelow(play, body, WEAK, damage)) {
            journal.add(Journal.Habit.CLOSE_CALLS, 1);
        }
        if (body.isAlive() && fellBelow(play, body, BANSHEE_PERCENT, damage)) {
            play.log.say(Tone.DANGER, "Somewhere a banshee begins to wail. You are about to die!");
        }
    }

    /** Enough damage knocks a monster out of the heavy move that it has announced. */
    private static void stagger(PlayContext play, Actor victim) {
        if (victim.windUp != null && WindUps.toInterrupt(play, victim, victim.windUp) <= 0) {
            victim.windUp = null;
            play.log.tell(Tone.GOOD, "{subject} <are> knocked out of {its} stride.", victim);
        }
    }

    private static boolean fellBelow(PlayContext play, Actor body, int percent, int damage) {
        return play.isBelow(percent, body) && (body.hp + damage) * 100 >= play.maxHp(body) * percent;
    }

    private static void answer(PlayContext play, Actor victim, Source source) {
        Power answer = victim.isHero() ? null : play.kind(victim).whenHurt();
        boolean provoked = source.means() == Source.Means.BLOW || source.means() == Source.Means.MAGIC;
        if (answer != null
                && provoked
                && victim.pos.distanceTo(source.origin())
                        <= (answer.needsTarget() ? answer.reach() : Integer.MAX_VALUE)) {
            play.follow(
                    Source.of(play, victim, Source.Means.AFTERMATH),
                    PowerUse.exact(answer, play.rank(victim)),
                    source.origin());
        }
    }
}
