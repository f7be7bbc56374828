package charnel.engine.rules;

import charnel.content.basic.Element;
import charnel.content.power.Power;
import charnel.content.power.Trigger;
import charnel.engine.measure.Delays;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerUse;
import charnel.engine.world.Actor;
import charnel.protocol.Report.Tone;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sets off the powers that wait on an event: those of a hero's body, god, gear, vows and bequests, or a monster's own. */
public final class Triggers {
    private Triggers() {}

    public static void fire(PlayContext play, Actor bearer, Trigger.Event event, @Nullable Actor other) {
        fire(play, bearer, event, other, null);
    }

    /** For an event whose other party is the nearest foe in the hero's sight. {@code needsFoe} drops it when there is none. */
    public static void fireAtNearest(PlayContext play, Trigger.Event event, boolean needsFoe) {
        if (!play.triggers(play.hero.body).isEmpty()) {
            Actor foe = nearestFoe(play).orElse(null);
            if (foe != null || !needsFoe) {
                fire(play, play.hero.body, event, foe);
            }
        }
    }

    public static Optional<Actor> nearestFoe(GameState now) {
        Actor hero = now.hero.body;
        return now.level().monsters().stream()
                .filter(monster -> now.areFoes(hero, monster)
                        && Perception.heroSees(now, monster)
                        && !now.level().separates(hero.pos, monster.pos))
                .min(Comparator.comparingInt(monster -> monster.pos.squaredDistanceTo(hero.pos)));
    }

    /** For damage that a victim has lived through. What lingers, or only follows from something else, sets nothing off. */
    public static void hurt(PlayContext play, Actor victim, Source source, Element element) {
        Actor foe = source.actor();
        boolean direct = source.means() == Source.Means.BLOW || source.means() == Source.Means.MAGIC;
        if (foe != null && play.areFoes(foe, victim) && (direct || element != Element.PHYSICAL)) {
            fire(play, victim, Trigger.Event.HURT, foe, element);
            if (direct && !foe.pos.isAdjacentTo(victim.pos)) {
                fire(play, victim, Trigger.Event.SHOT, foe, element);
            }
        }
    }

    private static void fire(
            PlayContext play, Actor bearer, Trigger.Event event, @Nullable Actor other, @Nullable Element element) {
        for (Trigger trigger : play.triggers(bearer)) {
            Power power = trigger.power();
            boolean aimable = !power.needsTarget()
                    || (other != null
                            && (other.isAlive() || event == Trigger.Event.KILL)
                            && bearer.pos.distanceTo(other.pos) <= power.reach());
            if (trigger.on() == event
                    && (trigger.element() == null || trigger.element() == element)
                    && aimable
                    && bearer.isAlive()
                    && bearer.cooldowns.getOrDefault(trigger.message(), 0L) <= play.world.time
                    && (trigger.chance() == 0 || play.rng.percent(trigger.chance()))) {
                setOff(play, bearer, trigger, other == null ? bearer : other);
            }
        }
    }

    /** A trigger has no id, so its cooldown goes by its message. What it does to its own bearer never kills. */
    private static void setOff(PlayContext play, Actor bearer, Trigger trigger, Actor other) {
        Power power = trigger.power();
        bearer.cooldowns.put(trigger.message(), play.world.time + Math.max(1, (long) trigger.cooldown() * Delays.TURN));
        play.log.tell(bearer.isHero() ? Tone.PLAIN : Tone.NEWS, trigger.message(), bearer, other);
        Source own = Source.of(play, bearer, Source.Means.AFTERMATH);
        Source source = power.shape() == Power.Shape.SELF ? own.sparingLife() : own;
        play.follow(source, PowerUse.exact(power, play.rank(bearer)), power.needsTarget() ? other.pos : bearer.pos);
    }
}
