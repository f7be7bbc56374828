package charnel.travel;

import charnel.content.basic.Terrain;
import charnel.grid.Direction;
import charnel.grid.Size;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.View;
import java.util.function.IntPredicate;

/** Makes for a portal on this floor, through unseen ground if need be, and stops on it: the one visit is the player's to spend. */
record PortalRun(View view, Walker walker, Portal portal) implements TravelTask {
    @Override
    public Step next() {
        FloorView floor = view.floor();
        String name = "the way to " + portal.branch().definite();
        if (view.hero().pos().equals(portal.pos())) {
            return new Step.Stop("You stand at " + name + ". It lets you in only once.");
        }
        Size size = floor.size();
        // Unseen tiles are hoped to be open. The first step is always onto a seen one, and each step sees more.
        IntPredicate known = walker.steppable();
        return Route.find(
                        size,
                        view.hero().pos(),
                        tile -> floor.terrain(tile) == Terrain.UNSEEN || known.test(tile),
                        Goal.at(portal.pos(), size))
                .map(route -> route.tiles().get(0))
                .filter(walker::canStepOn)
                .<Step>map(next -> new Step.Act(
                        new Command.Move(Direction.toward(view.hero().pos(), next))))
                .orElseGet(() -> walker.toward(Goal.at(portal.pos(), size), name));
    }
}
