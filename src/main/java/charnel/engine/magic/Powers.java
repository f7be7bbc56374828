package charnel.engine.magic;

import charnel.content.basic.Colour;
import charnel.content.dead.Voice;
import charnel.content.power.Ability;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.content.power.Talent;
import charnel.content.power.Trigger;
import charnel.engine.measure.ActorNames;
import charnel.engine.measure.CastingRules;
import charnel.engine.measure.Chances;
import charnel.engine.measure.Delays;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerArea;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.rules.Speech;
import charnel.engine.rules.Triggers;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds whom a power hits, and applies its effects in order. */
public final class Powers {
    /** Stops an endless chain of triggered powers in modded content. Real chains are far shorter. */
    private static final int LONGEST_CHAIN = 500;

    private Powers() {}

    /** An actor uses a spell or an ability, whose cost has been paid. */
    public static void invoke(PlayContext play, Actor user, Talent talent, Pos target, @Nullable Character choice) {
        Actor aimedAt = play.actorAt(target);
        Tone tone = user.isHero() || play.isOnHerosSide(user) ? Tone.PLAIN : Tone.NEWS;
        String template =
                talent instanceof Ability ability ? ability.message() : "{subject} <cast> " + talent.name() + ".";
        if (Perception.heroSees(play, user)) {
            play.log.say(
                    tone,
                    Sentence.of(
                            template,
                            ActorNames.noun(play, user),
                            aimedAt == null ? Noun.of("the air") : ActorNames.noun(play, aimedAt)));
        }
        PowerUse use = PowerUse.of(play, user, talent);
        startCooldown(play, user, talent);
        if (talent instanceof Ability ability
                && play.dead
                        .of(user)
                        .filter(own -> ability.ghostsOf()
                                .contains(play.dead.ghost(own).temperament().id()))
                        .isPresent()) {
            Speech.say(play, user, Voice.Occasion.SIGNATURE);
        }
        play.count(user, talent.id());
        if (talent instanceof Spell spell) {
            Alerts.noise(play, user.pos, 2 + spell.level());
        }
        play.show(user, talent.id());
        resolve(play, Source.of(play, user, Source.Means.MAGIC), use, target, choice);
        if (talent instanceof Spell) {
            Triggers.fire(play, user, Trigger.Event.CAST, aimedAt != null && aimedAt.id != user.id ? aimedAt : null);
        }
    }

    public static void startCooldown(PlayContext play, Actor user, Talent talent) {
        int turns = CastingRules.cooldown(play, user, talent);
        if (turns > 0) {
            user.cooldowns.put(talent.id(), play.world.time + (long) turns * Delays.TURN);
        }
        if (talent instanceof Ability ability && ability.oncePerFloor()) {
            user.cooldowns.put(CastingRules.spentHere(play, talent), play.world.time);
        }
    }

    public static void resolve(PlayContext play, Source source, PowerUse use, Pos target, @Nullable Character choice) {
        Power power = use.power();
        PowerArea footprint = PowerArea.of(play, power, source.origin(), target);
        EffectContext aimed = new EffectContext(play, source, use, target, footprint.area(), List.of(), choice);
        EffectContext landed = power.shape() == Power.Shape.DART ? dart(aimed) : spread(aimed);
        Colour colour = power.colour();
        if (colour != null && power.shape() != Power.Shape.SELF) {
            play.log.animate(
                    footprint.path().stream()
                            .takeWhile(tile -> power.shape() != Power.Shape.DART
                                    || !landed.area().contains(tile))
                            .toList(),
                    landed.area(),
                    colour);
        }
        if (source.isHero() && power.needsTarget()) {
            passThroughHaunts(aimed);
        }
        power.effects().forEach(effect -> EffectInterpreter.apply(landed, effect));
        landed.user().ifPresent(user -> {
            EffectContext onUser =
                    new EffectContext(play, source, use, user.pos, List.of(user.pos), List.of(user), choice);
            power.onUser().forEach(effect -> EffectInterpreter.apply(onUser, effect));
        });
    }

    /** Resolves whatever has been set off, and whatever that sets off in turn. */
    public static void settle(PlayContext play) {
        for (int resolved = 0;
                resolved < LONGEST_CHAIN && !play.consequences.isEmpty() && play.hero.body.isAlive();
                resolved++) {
            PlayContext.Consequence next = play.consequences.remove();
            resolve(play, next.source(), next.use(), next.target(), null);
        }
        play.consequences.clear();
    }

    private static void passThroughHaunts(EffectContext context) {
        PlayContext play = context.play();
        for (Encounter encounter : play.dead.on(play.world.place)) {
            if (context.target().equals(encounter.haunt) && play.level().memory.sees(context.target())) {
                play.log.say(
                        Tone.GHOSTLY,
                        context.subject() + " passes through "
                                + play.dead.ghost(encounter).hauntTitle() + ". Nothing touches it.");
            }
        }
    }

    /** A dart stops at the first body that it hits, or else where it was aimed. */
    private static EffectContext dart(EffectContext context) {
        List<Pos> path = context.area();
        for (Pos tile : path) {
            Actor actor = context.play().actorAt(tile);
            if (actor != null && hits(context, actor)) {
                return context.landed(List.of(tile), List.of(actor));
            }
        }
        return context.landed(path.isEmpty() ? path : List.of(path.get(path.size() - 1)), List.of());
    }

    private static EffectContext spread(EffectContext context) {
        List<Actor> victims = new ArrayList<>();
        for (Pos tile : context.area()) {
            Actor actor = context.play().actorAt(tile);
            if (actor != null && hits(context, actor)) {
                victims.add(actor);
            }
        }
        return context.landed(context.area(), victims);
    }

    private static boolean hits(EffectContext context, Actor victim) {
        PlayContext play = context.play();
        PowerUse use = context.use();
        if (use.power().shape() != Power.Shape.SELF
                && !use.affects(play, context.source().actor(), victim)) {
            return false;
        }
        Optional<String> escape = escape(play, use, victim);
        escape.ifPresent(how -> {
            play.log.tell(Tone.PLAIN, context.subject() + " " + how + ".", victim);
            Alerts.provoke(play, victim, context.source());
        });
        return escape.isEmpty();
    }

    private static Optional<String> escape(PlayContext play, PowerUse use, Actor victim) {
        if (use.accuracy() > 0
                && use.power().shape() == Power.Shape.DART
                && play.rng.percent(Chances.block(play, victim))) {
            return Optional.of("glances off {subject's} guard");
        }
        if (!play.rng.percent(Chances.power(play, use.accuracy(), victim))) {
            return Optional.of("misses {subject}");
        }
        return play.rng.percent(Chances.contact(play, use.power(), victim))
                ? Optional.empty()
                : Optional.of("passes straight through {subject}");
    }
}
