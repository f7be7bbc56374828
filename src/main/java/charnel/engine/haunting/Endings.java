package charnel.engine.haunting;

import charnel.bones.Bones;
import charnel.bones.HistoryEntry;
import charnel.content.ItemKind;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.engine.rules.Burials;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Encounter;
import charnel.ghost.RegretRule;
import charnel.protocol.Ending;
import charnel.protocol.Ending.Outcome;
import charnel.protocol.Setup;
import charnel.text.English;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ends a game, and decides whether it leaves bones. */
public final class Endings {
    private Endings() {}

    public static void die(PlayContext play, Source fatal) {
        String killerId = fatal.bonesId();
        if (killerId != null) {
            Encounter killer = play.world.encounter(killerId);
            killer.history.add(Burials.entry(
                            play,
                            killer,
                            HistoryEntry.Kind.KILLED,
                            "{subject} killed {object} on " + play.world.place + ".")
                    .about(play.world.setup.name(), trophy(play)));
        }
        BonesMaker obituary = new BonesMaker(play, fatal);
        Optional<String> bar = barToBones(play, obituary);
        String reason = bar.orElse("Your bones lie on " + play.world.place
                + (play.ruleSet().awaits().isEmpty()
                        ? ". A later game may meet your ghost there."
                        : ". Your ghost will wait there for your next hero."));
        String cause = (fatal.actor() == null || fatal.means() == Source.Means.LINGERING ? "killed by " : "slain by ")
                + fatal.blame();
        end(play, Outcome.DIED, fatal.blame(), cause, bar.isEmpty() ? obituary.bones() : null, reason);
    }

    /** The dearest thing in the hero's pack that a ghost could use. */
    private static @Nullable String trophy(PlayContext play) {
        return play.hero
                .pack
                .all()
                .map(play::kind)
                .filter(kind -> RegretRule.isOfUse(kind, play.catalogue))
                .max(Comparator.comparingInt(ItemKind::price))
                .map(ItemKind::id)
                .orElse(null);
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
        play.world.ending =
                new Ending(outcome, killer, cause, bones, bonesReason, Settlements.all(play, outcome), Untold.of(play));
    }
}
