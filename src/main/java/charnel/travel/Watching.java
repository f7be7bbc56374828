package charnel.travel;

import charnel.content.dead.WishKind;
import charnel.protocol.Command;
import charnel.protocol.View;

/** Waits by a resting place for as long as a vigil lasts. */
record Watching(View view) implements TravelTask {
    @Override
    public Step next() {
        return Errands.goal(view, WishKind.Task.VIGIL).isPresent()
                ? new Step.Act(new Command.Wait())
                : Step.Stop.evident("The watch is over.");
    }
}
