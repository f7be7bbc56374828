package charnel.engine.magic;

import charnel.content.Effect;
import charnel.content.Element;
import charnel.content.Power;
import charnel.content.Status;
import charnel.engine.measure.Chances;
import charnel.engine.measure.Perception;
import charnel.engine.rules.Alarm;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.Harm;
import charnel.engine.rules.Melee;
import charnel.engine.rules.Narrator;
import charnel.engine.rules.Play;
import charnel.engine.rules.Source;
import charnel.engine.rules.Statuses;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.Ids;

/** The effects that hurt, heal and afflict. */
final class Bodily {
    private Bodily() {}

    static void damage(Working working, Effect.Damage effect) {
        for (Actor victim : working.victims()) {
            if (victim.isAlive()) {
                damage(working, effect, victim);
            }
        }
        if (working.source().means() != Source.Means.LINGERING) {
            working.area()
                    .forEach(tile -> Clouds.touch(
                            working.play(),
                            tile,
                            effect.element(),
                            working.use().potency(),
                            working.source().actorId()));
        }
    }

    private static void damage(Working working, Effect.Damage effect, Actor victim) {
        Play play = working.play();
        if (Chances.taken(play, effect.element(), victim) == 0) {
            if (working.source().means() == Source.Means.MAGIC) {
                unaffected(working, victim);
            }
            return;
        }
        int roll = working.roll(effect.dice(), effect.growth());
        int damage = Harm.dealt(
                victim, Harm.mitigated(play, victim, effect.element(), roll, effect.ignoresAc()), working.source());
        if (damage > 0 || working.source().means() == Source.Means.MAGIC) {
            play.log.tell(
                    damage > 0 ? Narrator.ill(victim) : Tone.PLAIN, wording(working, effect.element(), damage), victim);
        }
        int drawn = Math.min(damage, victim.hp);
        Harm.hurt(play, victim, damage, working.source());
        working.user().filter(user -> effect.leech()).ifPresent(user -> mend(play, user, play.rng.divide(drawn, 2)));
    }

    private static String wording(Working working, Element element, int damage) {
        Power power = working.use().power();
        if (power.colour() == null && working.source().means() != Source.Means.MAGIC) {
            String noun = power.noun();
            String cause = noun == null || noun.isEmpty() ? cause(element) : noun;
            return "{subject} <take> " + damage + " damage" + (cause.isEmpty() ? "." : " (" + cause + ").");
        }
        return working.subject() + " hits {subject}" + (damage == 0 ? ", but to no harm." : " (" + damage + ").");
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

    static void torment(Working working, Actor victim) {
        Play play = working.play();
        if (play.stats(victim).isLiving()) {
            int damage = victim.hp / 2;
            play.log.tell(Narrator.ill(victim), "{subject} <are> racked with torment (" + damage + ").", victim);
            Harm.hurt(play, victim, damage, working.source());
        } else if (victim.id != working.source().actorId()) {
            unaffected(working, victim);
        }
    }

    static void heal(Working working, Effect.Heal effect, Actor victim) {
        int amount = working.roll(effect.dice(), effect.growth());
        if (working.source().means() == Source.Means.LINGERING) {
            Harm.heal(working.play(), victim, amount);
        } else {
            mend(working.play(), victim, amount);
        }
    }

    private static void mend(Play play, Actor actor, int amount) {
        int healed = Harm.heal(play, actor, amount);
        if (healed > 0) {
            play.log.tell(actor.isHero() ? Tone.GOOD : Tone.PLAIN, "{subject} <are> healed (+" + healed + ").", actor);
        }
    }

    static void restoreMagic(Working working, Effect.RestoreMagic effect, Actor victim) {
        int restored =
                victim.isHero() ? Harm.restoreMagic(working.play(), working.roll(effect.dice(), effect.growth())) : 0;
        if (restored > 0 && working.source().means() != Source.Means.LINGERING) {
            working.play().log.say(Tone.GOOD, "Magic floods back into you (+" + restored + ").");
        }
    }

    static void afflict(Working working, Effect.Afflict effect, Actor victim) {
        Play play = working.play();
        Status status = play.catalogue.statuses().get(effect.status());
        int chance = Chances.affliction(play, effect, working.use().potency(), victim);
        boolean deliberate = working.source().means() == Source.Means.MAGIC;
        if (status.harmful() && deliberate) {
            Alarm.provoke(play, victim, working.source());
        }
        if (play.rng.percent(chance)) {
            Statuses.give(
                    play,
                    victim,
                    status,
                    working.roll(effect.turns(), effect.growth()),
                    working.use().potency(),
                    working.source());
        } else if (deliberate && chance == 0 && !working.use().power().has(Effect.Damage.class)) {
            unaffected(working, victim);
        } else if (effect.resistible()
                && effect.chance() == 0
                && working.source().means() != Source.Means.LINGERING) {
            play.log.tell(Tone.PLAIN, "{subject} <resist>.", victim);
        }
    }

    static void cure(Working working, Effect.Cure effect, Actor victim) {
        Statuses.endIf(working.play(), victim, effect::ends);
    }

    static void flash(Working working, Effect.Flash effect, Actor victim) {
        Play play = working.play();
        Pos origin = working.source().origin();
        if (victim.id != working.source().actorId() && Perception.inLine(play, origin, victim.pos)) {
            boolean forGood = !victim.isHero() && victim.pos.isAdjacentTo(origin);
            Statuses.give(
                    play,
                    victim,
                    play.catalogue.statuses().get(effect.status()),
                    forGood ? Actor.Affliction.FOREVER : effect.turns().roll(play.rng),
                    working.use().potency(),
                    working.source());
        }
    }

    static void strike(Working working, Actor victim) {
        working.user()
                .filter(user -> user.id != victim.id)
                .ifPresent(user -> Melee.attack(working.play(), user, victim));
    }

    private static void unaffected(Working working, Actor victim) {
        Play play = working.play();
        // A foe's friends shrugging off its torment is no news, and would push the hero's own hurt off the screen.
        if (play.isOnHerosSide(victim)
                || working.user().map(play::isOnHerosSide).orElse(true)) {
            boolean moreToCome = working.use().power().effects().size() > 1
                    && working.use().power().has(Effect.Damage.class);
            play.log.tell(
                    Tone.PLAIN, moreToCome ? "{subject} <take> no damage." : "{subject} <are> unaffected.", victim);
        }
        Alarm.provoke(play, victim, working.source());
    }
}
