package charnel.engine.rules;

import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.power.Status;
import charnel.content.power.Trigger;
import charnel.engine.measure.GameState;
import charnel.engine.world.Actor;
import charnel.protocol.Report.Tone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Giving statuses, running them down, and ending them. */
public final class Statuses {
    /** The end of the turn in which a status is given counts as its first, so a resisted one needs two to be felt. */
    private static final int FELT = 2;

    private Statuses() {}

    /** Gives a status to whoever is not immune. A second dose lengthens it, unless it takes the victim's turns away. */
    public static void give(PlayContext play, Actor actor, Status status, int turns, int potency, Source source) {
        Actor.Affliction held = actor.statuses().get(status.id());
        boolean disables = status.stats().has(Stat.PARALYSED) || status.stats().has(Stat.FRENZIED);
        if (!actor.isAlive() || play.body(actor).isImmune(status) || (held != null && disables)) {
            return;
        }
        Element element = status.element();
        int dose = turns == Actor.Affliction.FOREVER || element == null
                ? turns
                : turns * element.percentTakenBy(play.stats(actor)) / 100;
        int total = held == null
                ? Math.max(element != null && status.eachTurn().isEmpty() && !disables ? FELT : 1, dose)
                : (int) Math.min(
                        Actor.Affliction.FOREVER,
                        Math.max(held.turns(), Math.min((long) held.turns() + dose, 2L * dose)));
        if (held == null && status.form()) {
            endIf(play, actor, Status::form);
        }
        if (held == null) {
            play.log.tell(
                    actor.isHero() ? status.harmful() ? Tone.DANGER : Tone.GOOD : Tone.PLAIN, status.starts(), actor);
        }
        change(
                play,
                actor,
                () -> actor.afflict(
                        status.id(),
                        new Actor.Affliction(
                                total,
                                potency,
                                source.actorId(),
                                source.blame(),
                                source.lethal(),
                                source.bonesId(),
                                source.author())));
        if (held == null && status.harmful() && source.actor() != null && play.areFoes(source.actor(), actor)) {
            Triggers.fire(play, actor, Trigger.Event.AFFLICTED, source.actor());
        }
    }

    /** Ends statuses early, so that what would have come at their end does not. Gives whether there were any. */
    public static boolean endIf(PlayContext play, Actor actor, Predicate<Status> which) {
        if (actor.statuses().isEmpty()) {
            return false;
        }
        List<Status> ending = play.statuses(actor).filter(which).toList();
        ending.forEach(status -> end(play, actor, status));
        return !ending.isEmpty();
    }

    /** Ends statuses early. A cure spares an actor the end of an ailment, but not the price of a boon such as rage. */
    public static void cure(PlayContext play, Actor actor, Predicate<Status> which) {
        for (Status status : play.statuses(actor).filter(which).toList()) {
            Actor.Affliction held = actor.statuses().get(status.id());
            end(play, actor, status);
            if (held != null && !status.harmful()) {
                play.follow(
                        Source.lingering(play, actor, held), status.atEnd(), status.name(), held.potency(), actor.pos);
            }
        }
    }

    /** Whether an actor is hidden by something that its next attack will end. */
    public static boolean isCovert(GameState now, Actor actor) {
        return !actor.statuses().isEmpty() && now.statuses(actor).anyMatch(Status::covert);
    }

    /** Ends each grip whose giver is no longer beside the actor. */
    public static void loosenGrips(PlayContext play, Actor actor) {
        if (actor.statuses().isEmpty()) {
            return;
        }
        endIf(play, actor, status -> {
            Actor giver = play.actor(
                    Objects.requireNonNull(actor.statuses().get(status.id())).giver());
            return status.grip() && (giver == null || !giver.pos.isAdjacentTo(actor.pos));
        });
    }

    /**
     * One turn of every status on an actor. {@code settle} resolves its last damage before the message that it has
     * ended.
     */
    public static void tick(PlayContext play, Actor actor, Runnable settle) {
        if (actor.statuses().isEmpty()) {
            return;
        }
        loosenGrips(play, actor);
        if (play.terrain(actor.pos).isWater() && !play.has(actor, Stat.FLYING)) {
            endIf(play, actor, Status::quenched);
        }
        for (String id : List.copyOf(actor.statuses().keySet())) {
            Actor.Affliction affliction = actor.statuses().get(id);
            if (affliction != null && actor.isAlive()) {
                tick(play, actor, play.catalogue.statuses().get(id), affliction, settle);
            }
        }
    }

    /** Runs statuses down by many turns at once, with none of their effects, for a floor that the hero was away from. */
    public static void age(PlayContext play, Actor actor, int turns) {
        new LinkedHashMap<>(actor.statuses()).forEach((id, affliction) -> {
            if (affliction.turns() <= turns) {
                change(play, actor, () -> actor.relieve(id));
            } else {
                actor.afflict(id, affliction.after(turns));
            }
        });
    }

    private static void tick(
            PlayContext play, Actor actor, Status status, Actor.Affliction affliction, Runnable settle) {
        Source source = Source.lingering(play, actor, affliction);
        play.follow(source, status.eachTurn(), status.name(), affliction.potency(), actor.pos);
        if (affliction.turns() > 1) {
            actor.afflict(status.id(), affliction.after(1));
            return;
        }
        if (!status.eachTurn().isEmpty()) {
            settle.run();
        }
        if (actor.isAlive() && actor.statuses().containsKey(status.id())) {
            if (status.harmful() && !status.atEnd().isEmpty()) {
                // Its end effects follow, so skip the message that it has worn off.
                change(play, actor, () -> actor.relieve(status.id()));
            } else {
                end(play, actor, status);
            }
            play.follow(source, status.atEnd(), status.name(), affliction.potency(), actor.pos);
        }
    }

    private static void end(PlayContext play, Actor actor, Status status) {
        change(play, actor, () -> actor.relieve(status.id()));
        play.log.tell(actor.isHero() && !status.harmful() ? Tone.NEWS : Tone.PLAIN, status.ends(), actor);
    }

    /** A body that swells or shrinks keeps its share of hit points, and one that stops flying finds ground. */
    private static void change(PlayContext play, Actor actor, Runnable change) {
        int maxBefore = play.maxHp(actor);
        change.run();
        if (actor.isAlive()) {
            actor.hp = Math.max(1, actor.hp * play.maxHp(actor) / maxBefore);
            HitPoints.trim(play, actor);
            Movement.findFooting(play, actor);
        }
    }
}
