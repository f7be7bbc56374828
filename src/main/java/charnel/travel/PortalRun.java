package charnel.travel;

import charnel.grid.Direction;
import charnel.grid.Size;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.View;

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
        return portal.hopedRoute(view, walker)
                .map(route -> route.tiles().get(0))
                .filter(walker::canStepOn)
                .<Step>map(next -> new Step.Act(
                        new Command.Move(Direction.toward(view.hero().pos(), next))))
                .orElseGet(() -> walker.toward(Goal.at(portal.pos(), size), name));
    }
}
