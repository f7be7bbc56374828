package charnel.store;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.content.Aliases;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.protocol.Ending;
import charnel.protocol.Setup;
import charnel.protocol.UserError;
import charnel.protocol.View;
import charnel.store.bones.BonesFile;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.FileNames;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import charnel.store.upgrade.RecordCopy;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Turns the ending that the rules gave into the one that the store will keep, before the player is shown it. */
final class EndingReview {
    private EndingReview() {}

    static Ending of(View view, boolean altered, Instant now, Catalogue present) {
        Ending ending = view.ending().orElseThrow();
        List<Ending.Settlement> settlements = ending.settlements().stream()
                .map(settlement -> lasting(settlement, view.setup()))
                .toList();
        Bones bones = ending.bones();
        String reason = ending.bonesReason();
        if (bones != null && bones.won() && altered) {
            reason = "A win on altered content is unscored, and does not take the Keeper's post.";
            bones = null;
        } else if (bones != null) {
            try {
                bones = readable(placed(bones, view, present), now, new BonesFile(present));
            } catch (UserError refused) {
                // Refusing the whole ending would undo the death.
                reason = "No ghost is left. " + refused.getMessage() + ".";
                bones = null;
            }
        }
        return new Ending(
                ending.outcome(), ending.killer(), ending.cause(), bones, reason, settlements, ending.untold());
    }

    /** A game that began under earlier content can end on a floor that is gone. */
    private static Bones placed(Bones bones, View view, Catalogue present) {
        Place place = new Aliases(present)
                .nearest(bones.place(), view.catalogue().danger(view.floor().place()));
        return new RecordCopy<>(bones).with("place", place.toString()).make();
    }

    /** A wizard game changes only the dead whom wizard games left. */
    private static Ending.Settlement lasting(Ending.Settlement settlement, Setup setup) {
        Departed departed = settlement.departed();
        if (!setup.wizard() || departed.bones().wizard()) {
            return settlement;
        }
        String summary = settlement.summary().isEmpty()
                ? ""
                : departed.name() + " is left as before, since this was a wizard game.";
        return new Ending.Settlement(departed, Ending.Fate.STAYS, summary, List.of());
    }

    /** The bones whole if they could be read again, or else without their level. */
    private static Bones readable(Bones bones, Instant now, BonesFile format) {
        try {
            return checked(bones, now, format);
        } catch (UserError refused) {
            return checked(bones.withBulk(bones.belongings(), bones.lastMoments(), null), now, format);
        }
    }

    private static Bones checked(Bones bones, Instant now, BonesFile format) {
        // It has no id or dump yet, so the longest that it could be given stand in.
        Bones stamped = bones.stamped(
                FileNames.mintId(),
                now.toString(),
                Morgue.stem(bones.hero().name(), now) + "-9999" + Morgue.DUMP_SUFFIX);
        CheckedFile.json(Path.of("The bones file"), BonesFile.bytes(stamped), Limit.BONES, format::read);
        return bones;
    }
}
