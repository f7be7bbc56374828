package charnel.engine.action;

import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.content.basic.Stats;
import charnel.content.creature.Deed;
import charnel.content.dead.Bequest;
import charnel.engine.rules.Burials;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Piety;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.Report.Tone;
import charnel.sheet.BequestNames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Choosing among the bequests of a ghost at rest. */
final class InheritActions {
    private InheritActions() {}

    /** Cancelling keeps the offer open, and only taking none gives it up. */
    static Outcome choose(PlayContext play, Encounter encounter, Answer answer) {
        Character choice = answer.choice();
        if (choice == null) {
            List<Prompt.Choice> choices = new ArrayList<>(lettered(play, play.dead.offers(encounter)));
            choices.add(new Prompt.Choice(Prompt.Topic.NONE, "Take nothing."));
            encounter.offered = true;
            return SpeakActions.ask(
                    Prompt.Topic.BEQUEST,
                    play.dead.name(encounter) + " has something to leave you.",
                    choices,
                    encounter,
                    new Command.Speak(encounter.bonesId));
        }
        if (choice == Prompt.Topic.NONE) {
            encounter.offers = 0;
            play.log.say(Tone.GHOSTLY, "You leave " + play.dead.name(encounter) + " in peace, and take nothing.");
            return Outcome.FREE;
        }
        return inherit(play, new Command.Inherit(encounter.bonesId, choice - 'a'), Answer.NONE);
    }

    static Outcome inherit(PlayContext play, Command.Inherit command, Answer answer) {
        Encounter encounter = play.world.encounters.get(command.bonesId());
        List<Inherited> offers = encounter == null ? List.of() : play.dead.offers(encounter);
        if (encounter == null || command.offer() < 0 || command.offer() >= offers.size()) {
            return new Outcome.Refused("No such bequest is offered.");
        }
        List<Inherited> held = play.hero.bequests;
        if (held.size() >= Bequest.room(play.stats(play.hero.body))) {
            Character given = answer.choice();
            if (given == null) {
                return SpeakActions.ask(
                        Prompt.Topic.REPLACE,
                        "You can hold no more. Let which one go?",
                        lettered(play, held),
                        encounter,
                        command);
            }
            play.log.say(
                    Tone.PLAIN, "You let go of " + BequestNames.of(play.catalogue, held.remove(given - 'a')) + ".");
        }
        take(play, encounter, offers.get(command.offer()));
        return Outcome.FREE;
    }

    private static void take(PlayContext play, Encounter encounter, Inherited bequest) {
        String name = BequestNames.of(play.catalogue, bequest);
        encounter.offers = 0;
        play.hero.bequests.add(bequest);
        HitPoints.refitHero(play);
        play.log.say(
                Tone.GOOD,
                "You inherit " + name + ", and with it the burden of "
                        + play.catalogue.burdens().get(bequest.burden()).name() + ".");
        Piety.did(play, Deed.INHERIT);
        play.log.note("Inherited " + name + " from " + bequest.giver());
        encounter.history.add(Burials.entry(
                        play,
                        encounter,
                        HistoryEntry.Kind.BEQUEATHED,
                        "{subject} left "
                                + play.catalogue
                                        .bequests()
                                        .get(bequest.bequest())
                                        .name() + " to {object}.")
                .about(play.world.setup.name(), bequest.bequest()));
        play.catalogue
                .items()
                .find(bequest.item())
                .filter(kind -> kind.fixed() == null)
                .ifPresent(kind -> CarryActions.give(
                        play,
                        Item.of(kind, 1)
                                .withBrand(bequest.brand())
                                .asArtefact(bequest.artefactName(), Stats.NONE)
                                .identified()));
    }

    private static List<Prompt.Choice> lettered(PlayContext play, List<Inherited> bequests) {
        return IntStream.range(0, bequests.size())
                .mapToObj(index -> new Prompt.Choice(
                        (char) ('a' + index),
                        BequestNames.of(play.catalogue, bequests.get(index)),
                        bequests.get(index)))
                .toList();
    }
}
