package charnel.engine.haunting;

import charnel.bones.Bones;
import charnel.bones.HistoryEntry;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.engine.rules.Burials;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.protocol.Ending;
import charnel.protocol.Ending.Outcome;
import charnel.protocol.Setup;
import charnel.text.English;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ends a game, and decides whether it leaves bones. */
public final class Endings {
    private Endings() {}

    public static void die(PlayContext play, Source fatal) {
        String killerId = fatal.bonesId();
        if (killerId != null) {
            Burials.chronicle(
                    play,
                    play.world.encounter(killerId),
                    HistoryEntry.Kind.KILLED,
                    "{subject} killed {object} on " + play.world.place + ".");
        }
        BonesMaker obituary = new BonesMaker(play, fatal);
        Optional<String> bar = barToBones(play, obituary);
        String reason =
                bar.orElse("Your bones lie on " + play.world.place + ". A later game may meet your ghost there.");
        String cause = (fatal.actor() == null || fatal.means() == Source.Means.LINGERING ? "killed by " : "slain by ")
                + fatal.blame();
        end(play, Outcome.DIED, fatal.blame(), cause, bar.isEmpty() ? obituary.bones() : null, reason);
    }

    public static void win(PlayContext play) {
        Setup setup = play.world.setup;
        boolean keeps = setup.isScored() && !setup.bot() && play.ruleSet().hasGhosts();
        String reason = keeps
                ? "The post is yours. The next hero to reach this floor will face your ghost."
                : play.ruleSet().hasGhosts()
                        ? "Only a scored win by a person takes the Keeper's post."
                        : "Under these rules no bones are left.";
        end(
                play,
                Outcome.WON,
                "",
                "relieved the Keeper of the Charnel House",
                keeps ? new BonesMaker(play, null).bones() : null,
                reason);
    }

    public static void quit(PlayContext play) {
        end(play, Outcome.QUIT, "", "gave up", null, "A hero who gives up leaves no bones.");
    }

    private static Optional<String> barToBones(PlayContext play, BonesMaker obituary) {
        RuleSet rules = play.ruleSet();
        Branch branch = play.catalogue.branch(play.world.place);
        if (!rules.hasGhosts()) {
            return Optional.of("Under these rules no bones are left.");
        }
        if (play.species().stats().has(Stat.UNDEAD)) {
            return Optional.of(English.capitalise(English.a(play.species().name()))
                    + " has died once already, and leaves no ghost.");
        }
        if (!branch.holdsBones()) {
            return Optional.of("No ghost is left in " + branch.definite() + ".");
        }
        if (play.world.atlas.depth(play.world.place) < rules.fromDepth()) {
            return Optional.of("You died too near the surface to leave a ghost. Bones begin on "
                    + new Place(play.catalogue.start().branch(), rules.fromDepth()) + ".");
        }
        boolean lost = rules.writesBones() == RuleSet.Writing.ON_FLOOR_ROLL && !obituary.passesFloorRoll();
        return lost
                ? Optional.of("The floor roll failed, so under these rules your bones are lost.")
                : Optional.empty();
    }

    private static void end(
            PlayContext play, Outcome outcome, String killer, String cause, @Nullable Bones bones, String bonesReason) {
        play.log.note(English.capitalise(cause));
        play.world.pending = null;
        play.world.ending = new Ending(outcome, killer, cause, bones, bonesReason, Settlements.all(play, outcome));
    }
}
