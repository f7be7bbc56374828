package charnel.engine.action;

import charnel.engine.haunting.GraveRobbery;
import charnel.engine.rules.Burials;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Encounter;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One turn of digging, to bury remains or rob a grave. */
final class DigAction {
    private DigAction() {}

    static Outcome dig(PlayContext play, Answer answer) {
        List<Encounter> here = play.dead.on(play.world.place).stream()
                .filter(encounter -> encounter.remains.equals(play.hero.body.pos))
                .toList();
        Optional<Encounter> diggable = here.stream()
                .filter(encounter -> play.dead.diggingLeft(encounter) > 0)
                .findFirst();
        if (diggable.isEmpty()) {
            return new Outcome.Refused(whyNot(play, here));
        }
        Encounter encounter = diggable.get();
        String name = play.dead.name(encounter);
        boolean robbing = encounter.standing == Standing.IN_GRAVE;
        if (robbing && encounter.dug == 0 && !answer.confirmed()) {
            return Outcome.confirm("Rob this grave? " + name + " will rise with murder in mind.", new Command.Dig());
        }
        encounter.dug++;
        if (encounter.dug == 1) {
            play.log.say(
                    Tone.PLAIN,
                    robbing ? "You begin to break open the grave." : "You begin to dig a grave for " + name + ".");
        }
        if (play.dead.diggingLeft(encounter) == 0) {
            if (robbing) {
                GraveRobbery.raise(play, encounter);
            } else {
                Burials.bury(play, encounter);
            }
        }
        return Outcome.TURN;
    }

    private static String whyNot(PlayContext play, List<Encounter> here) {
        if (!play.ruleSet().haunts()) {
            return "Under these rules the dead need no burial.";
        }
        if (here.isEmpty()) {
            return play.dead.on(play.world.place).stream()
                    .filter(Encounter::awaitsBurial)
                    .filter(encounter -> !play.dead.isKeeper(encounter))
                    .min(Comparator.comparingInt(encounter -> encounter.remains.distanceTo(play.hero.body.pos)))
                    .map(nearest ->
                            "You must stand on " + English.possessive(play.dead.name(nearest)) + " remains (%) to dig.")
                    .orElse("There are no remains here to bury, and no grave worth robbing.");
        }
        String name = play.dead.name(here.get(0));
        if (here.get(0).standing == Standing.WAITING) {
            return name + " is waiting for an answer, not a spade.";
        }
        return here.get(0).standing == Standing.AT_REST
                ? name + " is at rest, and the earth too fresh to disturb."
                : name + " will not lie down until the ghost is beaten.";
    }
}
