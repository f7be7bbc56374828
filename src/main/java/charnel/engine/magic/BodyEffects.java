package charnel.engine.magic;

import charnel.content.basic.Element;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Status;
import charnel.engine.measure.Perception;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Melee;
import charnel.engine.rules.Narrator;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.rules.Statuses;
import charnel.engine.rules.Triggers;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.Ids;

/** The effects that hurt, heal and afflict. */
final class BodyEffects {
    private BodyEffects() {}

    static void damage(EffectContext context, Effect.Damage effect) {
        for (Actor victim : context.victims()) {
            if (victim.isAlive()) {
                damage(context, effect, victim);
            }
        }
        if (context.source().means() != Source.Means.LINGERING) {
            context.area()
                    .forEach(tile -> Clouds.touch(
                            context.play(),
                            tile,
                            effect.element(),
                            context.use().potency(),
                            context.source()));
        }
    }

    private static void damage(EffectContext context, Effect.Damage effect, Actor victim) {
        PlayContext play = context.play();
        if (play.body(victim).taken(effect.element()) == 0) {
            if (context.source().means() == Source.Means.MAGIC) {
                unaffected(context, victim);
            }
            return;
        }
        int roll = context.roll(effect.dice(), effect.growth());
        int damage = HitPoints.dealt(
                victim,
                HitPoints.mitigated(play, victim, effect.element(), roll, effect.ignoresAc()),
                context.source());
        if (damage > 0 || context.source().means() == Source.Means.MAGIC) {
            play.log.tell(
                    damage > 0 ? Narrator.ill(victim) : Tone.PLAIN, wording(context, effect.element(), damage), victim);
        }
        int drawn = Math.min(damage, victim.hp);
        HitPoints.hurt(play, victim, damage, context.source());
        if (damage > 0) {
            Triggers.hurt(play, victim, context.source(), effect.element());
        }
        context.user().filter(user -> effect.leech()).ifPresent(user -> mend(play, user, play.rng.divide(drawn, 2)));
    }

    private static String wording(EffectContext context, Element element, int damage) {
        Power power = context.use().power();
        if (power.colour() == null && context.source().means() != Source.Means.MAGIC) {
            String noun = power.noun();
            String cause = noun == null || noun.isEmpty() ? cause(element) : noun;
            return "{subject} <take> " + damage + " damage" + (cause.isEmpty() ? "." : " (" + cause + ").");
        }
        return context.subject() + " hits {subject}" + (damage == 0 ? ", but to no harm." : " (" + damage + ").");
    }

    private static String cause(Element element) {
        return switch (element) {
            case PHYSICAL, FORCE, MAGIC -> "";
            case NEGATIVE -> "negative energy";
            case HOLY -> "holy light";
            case DISPEL -> "dispelling";
            default -> Ids.of(element);
        };
    }

    static void torment(EffectContext context, Actor victim) {
        PlayContext play = context.play();
        if (play.stats(victim).isLiving()) {
            int damage = victim.hp / 2;
            play.log.tell(Narrator.ill(victim), "{subject} <are> racked with torment (" + damage + ").", victim);
            HitPoints.hurt(play, victim, damage, context.source());
        } else if (victim.id != context.source().actorId()) {
            unaffected(context, victim);
        }
    }

    static void heal(EffectContext context, Effect.Heal effect, Actor victim) {
        int amount =
                context.roll(effect.dice(), effect.growth()) * context.use().healingPercent() / 100;
        if (context.source().means() == Source.Means.LINGERING) {
            HitPoints.heal(context.play(), victim, amount);
        } else {
            mend(context.play(), victim, amount);
        }
    }

    private static void mend(PlayContext play, Actor actor, int amount) {
        int healed = HitPoints.heal(play, actor, amount);
        if (healed > 0) {
            play.log.tell(actor.isHero() ? Tone.GOOD : Tone.PLAIN, "{subject} <are> healed (+" + healed + ").", actor);
        }
    }

    static void restoreMagic(EffectContext context, Effect.RestoreMagic effect, Actor victim) {
        int restored = victim.isHero()
                ? HitPoints.restoreMagic(context.play(), context.roll(effect.dice(), effect.growth()))
                : 0;
        if (restored > 0 && context.source().means() != Source.Means.LINGERING) {
            context.play().log.say(Tone.GOOD, "Magic floods back into you (+" + restored + ").");
        }
    }

    static void afflict(EffectContext context, Effect.Afflict effect, Actor victim) {
        PlayContext play = context.play();
        Status status = play.catalogue.statuses().get(effect.status());
        int chance = play.body(victim).chanceOf(effect, status, context.use().potency());
        boolean deliberate = context.source().means() == Source.Means.MAGIC;
        if (status.harmful() && deliberate) {
            Alerts.provoke(play, victim, context.source());
        }
        if (play.rng.percent(chance)) {
            Statuses.give(
                    play,
                    victim,
                    status,
                    context.roll(effect.turns(), effect.growth()),
                    context.use().potency(),
                    context.source());
        } else if (deliberate && chance == 0 && !context.use().power().has(Effect.Damage.class)) {
            unaffected(context, victim);
        } else if (effect.resistible()
                && effect.chance() == 0
                && context.source().means() != Source.Means.LINGERING) {
            play.log.tell(Tone.PLAIN, "{subject} <resist>.", victim);
        }
    }

    static void cure(EffectContext context, Effect.Cure effect, Actor victim) {
        Statuses.cure(context.play(), victim, effect::ends);
    }

    static void flash(EffectContext context, Effect.Flash effect, Actor victim) {
        PlayContext play = context.play();
        Pos origin = context.source().origin();
        if (victim.id != context.source().actorId() && Perception.inLine(play, origin, victim.pos)) {
            boolean forGood = !victim.isHero() && victim.pos.isAdjacentTo(origin);
            Statuses.give(
                    play,
                    victim,
                    play.catalogue.statuses().get(effect.status()),
                    forGood ? Actor.Affliction.FOREVER : effect.turns().roll(play.rng),
                    context.use().potency(),
                    context.source());
        }
    }

    static void strike(EffectContext context, Actor victim) {
        context.user()
                .filter(user -> user.id != victim.id)
                .ifPresent(user -> Melee.attack(context.play(), user, victim));
    }

    private static void unaffected(EffectContext context, Actor victim) {
        PlayContext play = context.play();
        // Do not report that a foe's allies are unaffected: that would push the hero's own damage off the screen.
        if (play.isOnHerosSide(victim)
                || context.user().map(play::isOnHerosSide).orElse(true)) {
            boolean moreToCome = context.use().power().effects().size() > 1
                    && context.use().power().has(Effect.Damage.class);
            play.log.tell(
                    Tone.PLAIN, moreToCome ? "{subject} <take> no damage." : "{subject} <are> unaffected.", victim);
        }
        Alerts.provoke(play, victim, context.source());
    }
}
