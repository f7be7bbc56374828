package charnel.travel;

import charnel.content.dead.WishKind;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.View;
import charnel.protocol.WishView;

/** Leads a ghost to where it wishes to go, and waits for it whenever it falls behind. */
final class Escorting implements TravelTask {

    private static final int PATIENCE = 10;

    private final View view;
    private final Walker walker;
    private int waited;

    Escorting(View view, Walker walker) {
        this.view = view;
        this.walker = walker;
    }

    @Override
    public Step next() {
        Pos goal = Errands.goal(view, WishKind.Task.COMPANY).orElse(null);
        if (goal == null) {
            return Step.Stop.evident("The walk is over.");
        }
        Pos here = view.hero().pos();
        boolean together = view.monsters().stream()
                .anyMatch(monster -> monster.ally()
                        && monster.ghost() != null
                        && monster.pos().distanceTo(here) <= WishView.NEAR);
        if (together && !here.equals(goal)) {
            waited = 0;
            return walker.toward(Goal.at(goal, view.floor().size()), "the end of the walk");
        }
        return waited++ < PATIENCE
                ? new Step.Act(new Command.Wait())
                : new Step.Stop("Your companion has fallen behind. Go back for them.");
    }
}
