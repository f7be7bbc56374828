package charnel.engine.action;

import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.creature.God;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.measure.Gear;
import charnel.engine.rules.Piety;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Report.Tone;
import java.util.Optional;

/** Joining a god, and leaving one. */
final class WorshipAction {
    private static final int CONVERTS_PIETY = 15;

    private WorshipAction() {}

    static Outcome join(PlayContext play, Answer answer) {
        Pos pos = play.hero.body.pos;
        Optional<God> found = play.catalogue
                .gods()
                .find(play.level().subjects.get(pos))
                .filter(god -> play.terrain(pos) == Terrain.ALTAR);
        if (found.isEmpty()) {
            return new Refused("There is no altar here.");
        }
        God god = found.get();
        Optional<God> former = play.god();
        if (god.id().equals(play.hero.god)) {
            return new Refused("You serve " + god.name() + " already.");
        }
        if (god.refusesUndead() && play.species().stats().has(Stat.UNDEAD)) {
            return new Refused(god.name() + " will not have the undead.");
        }
        Optional<String> loss = forbiddenGear(play, god);
        if ((former.isPresent() || loss.isPresent()) && !answer.confirmed()) {
            return Outcome.confirm(
                    loss.orElse("")
                            + former.map(jilted -> "Leave " + jilted.name() + ", and bear the wrath?")
                                    .orElse("Join anyway?"),
                    new Command.Worship());
        }
        former.ifPresent(jilted -> {
            play.log.say(Tone.DANGER, jilted.name() + " is wrathful!");
            play.follow(
                    Source.impersonal(pos, "the wrath of " + jilted.name()),
                    jilted.wrath(),
                    "wrath",
                    play.hero.xl,
                    pos);
        });
        play.log.say(Tone.GOOD, god.name() + " welcomes you.");
        play.log.note("Began to serve " + god.name());
        Piety.join(play, god, CONVERTS_PIETY);
        return Outcome.TURN;
    }

    private static Optional<String> forbiddenGear(PlayContext play, God god) {
        return play.hero.pack.equipment().stream()
                .map(play::kind)
                .filter(kind -> god.boons().stream().anyMatch(boon -> Gear.isForbidden(kind, boon.stats())))
                .findFirst()
                .map(kind -> "Your " + kind.name() + " will give you nothing under " + god.name() + ". ");
    }
}
