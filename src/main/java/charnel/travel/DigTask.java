package charnel.travel;

import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import org.jspecify.annotations.Nullable;

/** Digs at the remains or the grave underfoot. */
final class DigTask implements TravelTask {
    private final View view;
    private @Nullable Landmark site;

    DigTask(View view) {
        this.view = view;
    }

    @Override
    public Step next() {
        Pos here = view.hero().pos();
        Landmark begun = site;
        // Robbing a grave leaves something else to dig on the same tile, which is a new decision.
        site = view.floor().landmarks().stream()
                .filter(mark -> mark.pos().equals(here) && mark.digging() > 0)
                .filter(mark -> begun == null
                        || (mark.kind() == begun.kind() && mark.subject().equals(begun.subject())))
                .findFirst()
                .orElse(null);
        // With nothing to dig, send the command anyway: the game's refusal tells the player why.
        return site != null || begun == null
                ? new Step.Act(new Command.Dig())
                : Step.Stop.evident("The digging is done.");
    }
}
