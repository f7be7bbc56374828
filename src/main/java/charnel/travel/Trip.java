package charnel.travel;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.View;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Goes to a floor by the known stairs, and then to a tile of it if one is given. */
public final class Trip implements TravelTask {
    private final View view;
    private final Walker walker;
    private final Place destination;
    private final @Nullable Pos tile;
    private @Nullable Leg leg;

    /** The part of the trip that lies on one floor. */
    private record Leg(Place from, Place to, Goal stairs) {}

    public Trip(View view, Walker walker, Place destination, @Nullable Pos tile) {
        this.view = view;
        this.walker = walker;
        this.destination = destination;
        this.tile = tile;
    }

    @Override
    public Step next() {
        FloorView floor = view.floor();
        if (floor.place().equals(destination)) {
            return tile == null ? new Step.Stop("You are on " + destination + ".", leg != null) : toTile(floor, tile);
        }
        Branch branch = view.catalogue().branch(destination);
        if (view.isClosed(branch)) {
            return new Step.Stop("The way to " + branch.definite() + " is closed to you.");
        }
        if (leg == null || !leg.from().equals(floor.place())) {
            leg = Stairways.nextFloor(view, destination)
                    .map(next -> new Leg(floor.place(), next, Stairways.leadingTo(floor, next)))
                    .orElse(null);
        }
        if (leg == null) {
            return new Step.Stop("You know no way to " + destination + ".");
        }
        if (VaultExit.isNeeded(view)) {
            return VaultExit.step(view, walker);
        }
        Goal stairs = leg.stairs();
        Optional<Step> run = view.catalogue().branch(leg.to()).role() == Branch.Role.PORTAL
                ? toPortal(floor, pos -> stairs.isMetAt(floor.size().index(pos)))
                : Optional.empty();
        if (run.isPresent()) {
            return run.get();
        }
        if (leg.stairs().isMetAt(floor.size().index(view.hero().pos()))) {
            return new Step.Act(new Command.Traverse());
        }
        return walker.toward(leg.stairs(), "the stairs to " + leg.to());
    }

    private Optional<Step> toPortal(FloorView floor, Predicate<Pos> wanted) {
        return Portal.on(view, floor).stream()
                .filter(portal -> wanted.test(portal.pos()))
                .findFirst()
                .map(portal -> new PortalRun(view, walker, portal).next());
    }

    private Step toTile(FloorView floor, Pos target) {
        if (VaultExit.isNeeded(view)
                && !floor.isSealedIn(target)
                && floor.terrain(target).isWalkable()) {
            return VaultExit.step(view, walker);
        }
        if (floor.closesIn(target).isPresent()) {
            return toPortal(floor, target::equals).orElseGet(() -> new Step.Stop("That way has closed."));
        }
        if (!floor.size().contains(target)) {
            return new Step.Stop("You know no way there.");
        }
        if (floor.isSealedOff(target)) {
            return new Step.Stop("A seal lies between you and that place.");
        }
        Terrain terrain = floor.terrain(target);
        boolean standable = terrain != Terrain.TRAP && (terrain.isWalkable() || walker.canStepOn(target));
        String name =
                floor.landmarksAt(target).findFirst().map(InterruptWatch::named).orElse("your destination");
        return walker.toward(standable ? Goal.at(target, floor.size()) : Goal.beside(target, floor.size()), name);
    }
}
