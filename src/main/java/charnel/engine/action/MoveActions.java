package charnel.engine.action;

import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.power.Trigger;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.measure.ActorNames;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.Delays;
import charnel.engine.measure.Hazards;
import charnel.engine.measure.Perception;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.Melee;
import charnel.engine.rules.Movement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Statuses;
import charnel.engine.rules.Triggers;
import charnel.engine.world.Actor;
import charnel.engine.world.Journal;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Report.Tone;
import charnel.text.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A step, and everything that a step can bump into. */
final class MoveActions {
    private static final int TOPPLING_NOISE = 6;

    private MoveActions() {}

    static Outcome idle(PlayContext play) {
        play.world.journal.add(Journal.Habit.IDLE, 1);
        Triggers.fireAtNearest(play, Trigger.Event.WAIT, true);
        return Outcome.TURN;
    }

    static Outcome move(PlayContext play, Command.Move move, Answer answer) {
        Actor body = play.hero.body;
        Pos to = body.pos.plus(move.direction());
        Actor other = play.level().separates(body.pos, to) ? null : play.actorAt(to);
        if (other != null && play.areFoes(body, other)) {
            if (play.has(body, Stat.AFRAID) && Perception.heroSees(play, other)) {
                return new Refused("You are too afraid to strike.");
            }
            return Hazards.onHitting(play, other)
                    .filter(hazard -> !answer.confirmed())
                    .map(hazard -> Perception.heroSees(play, other)
                            ? Outcome.confirm("A hit would land you in the " + hazard + ". Go ahead?", move)
                            : askToStep(hazard, move))
                    .orElseGet(() -> attempt(play, () -> attack(play, other)));
        }
        Terrain terrain = play.terrain(to);
        if (terrain == Terrain.RUNED_DOOR && !answer.confirmed()) {
            return Outcome.confirm("Open the runed door? It will never shut again.", move);
        }
        if (terrain == Terrain.CLOSED_DOOR || terrain == Terrain.RUNED_DOOR) {
            return attempt(play, () -> DoorAndStairActions.open(play, to));
        }
        if (terrain == Terrain.FURNITURE && Clouds.mayAlter(play, to)) {
            return attempt(play, () -> topple(play, to));
        }
        Optional<String> obstacle = obstacle(play, to, other);
        if (obstacle.isPresent()) {
            return new Refused(obstacle.get());
        }
        Optional<String> hazard = answer.confirmed() ? Optional.empty() : Hazards.toAskAbout(play, to);
        return hazard.isPresent() ? askToStep(hazard.get(), move) : attempt(play, () -> step(play, to, other));
    }

    private static Outcome askToStep(String hazard, Command.Move move) {
        return Outcome.confirm("Really step into the " + hazard + "?", move);
    }

    static Outcome lashOut(PlayContext play) {
        Pos hero = play.hero.body.pos;
        List<Actor> near = play.level().monsters().stream()
                .filter(monster ->
                        monster.pos.isAdjacentTo(hero) && !play.level().separates(hero, monster.pos))
                .toList();
        play.rng
                .pickAny(near)
                .ifPresentOrElse(victim -> Melee.attack(play, play.hero.body, victim), () -> stumble(play, false));
        return Outcome.TURN;
    }

    /** Confusion is rolled after any refusal or prompt, so that a move that takes no time never uses a roll. */
    private static Outcome attempt(PlayContext play, Supplier<Outcome> intended) {
        return play.has(play.hero.body, Stat.CONFUSED) && play.rng.oneIn(2) ? stumble(play, true) : intended.get();
    }

    private static Outcome attack(PlayContext play, Actor victim) {
        Actor body = play.hero.body;
        Melee.attack(play, body, victim);
        return new Outcome.Took(AttackProfile.of(play, body).delay());
    }

    /** Only confusion is {@code heedless} of traps and clouds. A haunt can force a frenzy, so that must not kill. */
    private static Outcome stumble(PlayContext play, boolean heedless) {
        Actor body = play.hero.body;
        Pos to = body.pos.plus(play.rng.pick(Direction.ALL));
        Actor other = play.actorAt(to);
        if (other != null && play.areFoes(body, other) && !play.level().separates(body.pos, to)) {
            Melee.attack(play, body, other);
        } else if (other == null
                && obstacle(play, to, null).isEmpty()
                && (heedless || Hazards.toAskAbout(play, to).isEmpty())) {
            step(play, to, null);
        } else {
            play.log.say(Tone.PLAIN, "You stagger about.");
        }
        return Outcome.TURN;
    }

    private static Optional<String> obstacle(PlayContext play, Pos to, @Nullable Actor ally) {
        Actor body = play.hero.body;
        Terrain terrain = play.terrain(to);
        Statuses.loosenGrips(play, body);
        if (!terrain.holds(play.stats(body)) || play.level().separates(body.pos, to)) {
            return Optional.of("The " + terrain.label() + " is in the way.");
        }
        if (play.has(body, Stat.HELD) || play.has(body, Stat.STATIONARY)) {
            return Optional.of("You are held fast, and cannot step away.");
        }
        return ally != null && !Movement.canSwap(play, body, ally)
                ? Optional.of(Sentence.of("{subject} cannot make way.", ActorNames.noun(play, ally)))
                : Optional.empty();
    }

    private static Outcome step(PlayContext play, Pos to, @Nullable Actor ally) {
        Actor body = play.hero.body;
        if (ally == null) {
            Movement.moveTo(play, body, to);
        } else {
            Movement.swap(play, body, ally, null);
        }
        play.world.journal.add(Journal.Habit.STEPS, 1);
        Triggers.fireAtNearest(play, Trigger.Event.STEP, true);
        return new Outcome.Took(Delays.step(play.stats(body), play.terrain(to)));
    }

    private static Outcome topple(PlayContext play, Pos furniture) {
        play.level().ground.set(furniture, Terrain.RUBBLE);
        play.log.say(Tone.PLAIN, "You heave the furniture over with a crash.");
        Alerts.noise(play, furniture, TOPPLING_NOISE);
        return Outcome.TURN;
    }
}
