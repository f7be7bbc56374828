package charnel.engine.magic;

import charnel.content.Ability;
import charnel.content.Colour;
import charnel.content.Power;
import charnel.content.Spell;
import charnel.content.Talent;
import charnel.engine.measure.Chances;
import charnel.engine.measure.Footprint;
import charnel.engine.measure.Names;
import charnel.engine.measure.Pace;
import charnel.engine.measure.Perception;
import charnel.engine.measure.Use;
import charnel.engine.rules.Alarm;
import charnel.engine.rules.Play;
import charnel.engine.rules.Source;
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
    /** Far more than any real chain of explosions, and a stop to one that content makes endless. */
    private static final int LONGEST_CHAIN = 500;

    private Powers() {}

    /** An actor uses a spell or an ability, whose cost has been paid. */
    public static void invoke(Play play, Actor user, Talent talent, Pos target, @Nullable Character choice) {
        Actor aimedAt = play.actorAt(target);
        Tone tone = user.isHero() || play.isOnHerosSide(user) ? Tone.PLAIN : Tone.NEWS;
        String template =
                talent instanceof Ability ability ? ability.message() : "{subject} <cast> " + talent.name() + ".";
        if (Perception.heroSees(play, user)) {
            play.log.say(
                    tone,
                    Sentence.of(
                            template,
                            Names.noun(play, user),
                            aimedAt == null ? Noun.of("the air") : Names.noun(play, aimedAt)));
        }
        if (talent instanceof Ability ability && ability.cooldown() > 0) {
            user.cooldowns.put(talent.id(), play.world.time + (long) ability.cooldown() * Pace.TURN);
        }
        if (talent instanceof Spell spell) {
            Alarm.noise(play, user.pos, 2 + spell.level());
        }
        play.show(user, talent.id());
        resolve(play, Source.of(play, user, Source.Means.MAGIC), Use.of(play, user, talent), target, choice);
    }

    public static void resolve(Play play, Source source, Use use, Pos target, @Nullable Character choice) {
        Power power = use.power();
        Footprint footprint = Footprint.of(play, power, source.origin(), target);
        Working aimed = new Working(play, source, use, target, footprint.area(), List.of(), choice);
        Working landed = power.shape() == Power.Shape.DART ? dart(aimed) : spread(aimed);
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
        power.effects().forEach(effect -> Interpreter.apply(landed, effect));
        landed.user().ifPresent(user -> {
            Working onUser = new Working(play, source, use, user.pos, List.of(user.pos), List.of(user), choice);
            power.onUser().forEach(effect -> Interpreter.apply(onUser, effect));
        });
    }

    /** Resolves whatever has been set off, and whatever that sets off in turn. */
    public static void settle(Play play) {
        for (int resolved = 0;
                resolved < LONGEST_CHAIN && !play.consequences.isEmpty() && play.hero.body.isAlive();
                resolved++) {
            Play.Consequence next = play.consequences.remove();
            resolve(play, next.source(), next.use(), next.target(), null);
        }
        play.consequences.clear();
    }

    private static void passThroughHaunts(Working working) {
        Play play = working.play();
        for (Encounter encounter : play.dead.on(play.world.place)) {
            if (working.target().equals(encounter.haunt) && play.level().memory.sees(working.target())) {
                play.log.say(
                        Tone.GHOSTLY,
                        working.subject() + " passes through "
                                + play.dead.ghost(encounter).hauntTitle() + ". Nothing touches it.");
            }
        }
    }

    /** A dart stops at the first body that it hits, or else where it was aimed. */
    private static Working dart(Working working) {
        List<Pos> path = working.area();
        for (Pos tile : path) {
            Actor actor = working.play().actorAt(tile);
            if (actor != null && hits(working, actor)) {
                return landed(working, List.of(tile), List.of(actor));
            }
        }
        return landed(working, path.isEmpty() ? path : List.of(path.get(path.size() - 1)), List.of());
    }

    private static Working spread(Working working) {
        List<Actor> victims = new ArrayList<>();
        for (Pos tile : working.area()) {
            Actor actor = working.play().actorAt(tile);
            if (actor != null && hits(working, actor)) {
                victims.add(actor);
            }
        }
        return landed(working, working.area(), victims);
    }

    private static Working landed(Working working, List<Pos> area, List<Actor> victims) {
        return new Working(
                working.play(), working.source(), working.use(), working.target(), area, victims, working.choice());
    }

    private static boolean hits(Working working, Actor victim) {
        Play play = working.play();
        Use use = working.use();
        if (use.power().shape() != Power.Shape.SELF
                && !use.affects(play, working.source().actor(), victim)) {
            return false;
        }
        Optional<String> escape = escape(play, use, victim);
        escape.ifPresent(how -> {
            play.log.tell(Tone.PLAIN, working.subject() + " " + how + ".", victim);
            Alarm.provoke(play, victim, working.source());
        });
        return escape.isEmpty();
    }

    private static Optional<String> escape(Play play, Use use, Actor victim) {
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
