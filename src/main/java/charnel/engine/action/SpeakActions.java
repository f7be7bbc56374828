package charnel.engine.action;

import charnel.content.basic.Terrain;
import charnel.content.dead.WishKind;
import charnel.engine.measure.Perception;
import charnel.engine.measure.WishTerms;
import charnel.engine.rules.PlayContext;
import charnel.engine.wish.GhostRising;
import charnel.engine.wish.Offering;
import charnel.engine.wish.Wishes;
import charnel.engine.world.Encounter;
import charnel.ghost.Wish;
import charnel.grid.Pos;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.WishView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Speaking with the dead: hearing a wish, taking it up, or calling the ghost out instead. Only an offering takes time. */
final class SpeakActions {
    static final Outcome UNMET = new Outcome.Refused("You have met no such ghost.");

    private SpeakActions() {}

    static Outcome speak(PlayContext play, Command.Speak command, Answer answer) {
        Encounter encounter = play.world.encounters.get(command.bonesId());
        if (encounter == null || !encounter.seen) {
            return UNMET;
        }
        if (encounter.offers > 0) {
            return InheritActions.choose(play, encounter, answer);
        }
        boolean near = isWithinEarshot(play, encounter);
        if (near) {
            Wishes.reconsider(play, encounter);
        }
        List<Prompt.Choice> choices = choices(play, encounter, near);
        if (choices.isEmpty()) {
            return new Outcome.Refused(play.dead.name(encounter)
                    + (encounter.isUnbeaten() && !near ? " is not near enough to hear." : " has nothing more to say."));
        }
        Character choice = answer.choice();
        if (choice == null) {
            String question = play.dead
                    .wish(encounter)
                    .map(wish -> play.dead.name(encounter) + " wishes " + wish.text() + ".")
                    .orElse(play.dead.name(encounter) + " waits.");
            return ask(Prompt.Topic.WISH, question, choices, encounter, command);
        }
        return switch (choice) {
            case Prompt.Topic.TAKE_UP -> takeUp(play, new Command.TakeUpWish(encounter.bonesId), Answer.NONE);
            case Prompt.Topic.FIGHT -> callOut(play, new Command.CallOut(encounter.bonesId), Answer.NONE);
            default -> giveUp(play, encounter);
        };
    }

    static Outcome takeUp(PlayContext play, Command.TakeUpWish command, Answer answer) {
        Encounter encounter = play.world.encounters.get(command.bonesId());
        if (encounter == null || !encounter.seen) {
            return UNMET;
        }
        if (isWithinEarshot(play, encounter) && Wishes.reconsider(play, encounter)) {
            // The hero agreed to the old wish, and has only just heard the new one.
            return Outcome.FREE;
        }
        WishKind kind = play.dead.wish(encounter).map(Wish::kind).orElse(null);
        if (kind == null || !canTakeUp(play, encounter, kind)) {
            return new Outcome.Refused("There is no such wish to take up here.");
        }
        Optional<String> obstacle = Wishes.obstacle(play, encounter, kind);
        if (obstacle.isPresent()) {
            return new Outcome.Refused(obstacle.get());
        }
        if (kind.task() != WishKind.Task.OFFERING) {
            Wishes.takeUp(play, encounter, kind);
            return Outcome.FREE;
        }
        List<Prompt.Choice> gifts = Offering.choices(play, encounter, kind);
        Character gift = answer.choice();
        if (gift == null) {
            return gifts.isEmpty()
                    ? new Outcome.Refused("You have nothing left that would do.")
                    : ask(Prompt.Topic.OFFERING, "Give up what?", gifts, encounter, command);
        }
        Offering.give(play, encounter, kind, gift);
        return Outcome.TURN;
    }

    static Outcome callOut(PlayContext play, Command.CallOut command, Answer answer) {
        Encounter encounter = play.world.encounters.get(command.bonesId());
        if (encounter == null || encounter.standing != Standing.WAITING || !isWithinEarshot(play, encounter)) {
            return new Outcome.Refused("No ghost waits here to be called out.");
        }
        if (!answer.confirmed()) {
            String question = "Call out " + play.dead.ghost(encounter).title()
                    + "? It will fight, and its wish will go ungranted.";
            return Outcome.ask(
                    new Prompt(
                            Prompt.Kind.CONFIRM, question, List.of(), null, Prompt.Topic.CALL_OUT, encounter.bonesId),
                    command);
        }
        giveUp(play, encounter);
        play.log.note("Called out " + play.dead.ghost(encounter).title());
        GhostRising.callOut(play, encounter);
        return Outcome.FREE;
    }

    static Outcome ask(
            Prompt.Topic topic, String question, List<Prompt.Choice> choices, Encounter encounter, Command command) {
        return Outcome.ask(new Prompt(Prompt.Kind.CHOOSE, question, choices, null, topic, encounter.bonesId), command);
    }

    private static Outcome giveUp(PlayContext play, Encounter encounter) {
        if (encounter.wish != null && encounter.wish.isOpen()) {
            play.dead.wish(encounter).ifPresent(wish -> Wishes.fail(play, encounter, wish.kind(), "You give it up."));
        }
        return Outcome.FREE;
    }

    private static List<Prompt.Choice> choices(PlayContext play, Encounter encounter, boolean near) {
        List<Prompt.Choice> choices = new ArrayList<>();
        WishTerms.of(play, encounter).ifPresent(told -> {
            if (canTakeUp(play, encounter, told.wish().kind())) {
                choices.add(new Prompt.Choice(Prompt.Topic.TAKE_UP, "Take up the wish. " + told.terms()));
            } else if (told.state() == WishView.State.TAKEN_UP) {
                choices.add(new Prompt.Choice(Prompt.Topic.GIVE_UP, "Give up the wish."));
            }
        });
        if (near && encounter.standing == Standing.WAITING) {
            choices.add(new Prompt.Choice(Prompt.Topic.FIGHT, "Call the ghost out to fight."));
        }
        return choices;
    }

    /** An offering can also be made at an altar of the ghost's god, on any floor. */
    private static boolean canTakeUp(PlayContext play, Encounter encounter, WishKind kind) {
        Pos here = play.hero.body.pos;
        boolean atItsAltar = kind.task() == WishKind.Task.OFFERING
                && play.terrain(here) == Terrain.ALTAR
                && Objects.equals(
                        play.level().subjects.get(here),
                        play.dead.departed(encounter).bones().hero().god());
        return encounter.wish != null
                && encounter.wish.state == WishView.State.TOLD
                && play.dead.deferredTo(encounter, kind).isEmpty()
                && (atItsAltar || isWithinEarshot(play, encounter));
    }

    private static boolean isWithinEarshot(PlayContext play, Encounter encounter) {
        return encounter.place.equals(play.world.place)
                && encounter.seen
                && (encounter.standing == Standing.WAITING
                        ? play.level().memory.sees(encounter.remains)
                        : play.dead
                                .walking(encounter)
                                .filter(ghost -> Perception.heroSees(play, ghost))
                                .isPresent());
    }
}
