package charnel.travel;

import charnel.content.basic.Terrain;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.View;
import java.util.List;
import java.util.Optional;

/** Goes straight across a room, or along a corridor and round its bends, until there is something to choose. */
final class Running implements TravelTask {
    /** A limit is needed, since a corridor can form a loop. */
    private static final int LONGEST_RUN = 200;

    private final View view;
    private final Walker walker;
    private Direction heading;
    private int steps;
    private boolean inCorridor;
    private int sidesOpen;

    Running(View view, Walker walker, Direction heading) {
        this.view = view;
        this.walker = walker;
        this.heading = heading;
    }

    @Override
    public Step next() {
        Pos here = view.hero().pos();
        if (steps > 0) {
            Optional<String> reason = underfoot(here).or(() -> steer(here));
            if (reason.isPresent()) {
                return new Step.Stop(reason.get());
            }
        }
        Pos ahead = here.plus(heading);
        if (steps > 0 && view.floor().terrain(ahead) == Terrain.CLOSED_DOOR) {
            return new Step.Stop("You stop at a door.");
        }
        if (!walker.canStepOn(ahead)) {
            return new Step.Stop("You can run no further that way.");
        }
        return steps++ < LONGEST_RUN ? new Step.Act(new Command.Move(heading)) : new Step.Stop("You stop for breath.");
    }

    private Optional<String> underfoot(Pos here) {
        FloorView floor = view.floor();
        if (!floor.items(here).isEmpty()) {
            return Optional.of("You stop at " + floor.items(here).get(0).name() + ".");
        }
        return floor.landmarksAt(here).findFirst().map(mark -> "You stop at " + InterruptWatch.named(mark) + ".");
    }

    /** Follows a corridor, and gives a reason when the walls on either hand change. */
    private Optional<String> steer(Pos here) {
        Pos behind = here.plus(-heading.dx(), -heading.dy());
        List<Direction> ways = Direction.STRAIGHT.stream()
                .filter(way -> isOpen(here.plus(way)) && !here.plus(way).equals(behind))
                .toList();
        if (ways.size() == 1 && (steps == 1 || inCorridor)) {
            inCorridor = true;
            heading = ways.get(0);
            return Optional.empty();
        }
        if (inCorridor) {
            return Optional.of(ways.isEmpty() ? "The passage ends here." : "The way opens out here.");
        }
        int before = sidesOpen;
        sidesOpen = (isOpen(here.plus(heading.dy(), -heading.dx())) ? 1 : 0)
                + (isOpen(here.plus(-heading.dy(), heading.dx())) ? 1 : 0);
        return steps > 1 && sidesOpen > before ? Optional.of("The way opens out here.") : Optional.empty();
    }

    private boolean isOpen(Pos pos) {
        return view.floor().terrain(pos).isWalkable();
    }
}
