package charnel.travel;

import charnel.content.basic.Place;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.View;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Walks the hero about one floor. It keeps its route until the map, the goal or the next tile makes that stale. */
public final class Walker {
    private final View view;
    private final Exclusions exclusions;
    private final List<Obstacle> avoided;
    private @Nullable Plan plan;
    private int walked;

    private record Plan(Place place, int revision, List<Pos> tiles) {}

    public Walker(View view, Exclusions exclusions, List<Obstacle> avoided) {
        this.view = view;
        this.exclusions = exclusions;
        this.avoided = List.copyOf(avoided);
    }

    /** A fresh route to the nearest tile that meets the goal. */
    public Optional<Route> route(Goal goal) {
        return route(goal, avoided);
    }

    public boolean canStepOn(Pos pos) {
        Size size = view.floor().size();
        return size.contains(pos) && new WalkableTiles(view, exclusions, avoided).allows(size.index(pos));
    }

    /** {@link #canStepOn} by index, for a search. */
    public IntPredicate steppable() {
        return new WalkableTiles(view, exclusions, avoided)::allows;
    }

    /** The next move toward the goal; nothing if it is met here, or cannot be reached. */
    public Optional<Command> step(Goal goal) {
        Pos here = view.hero().pos();
        if (goal.isMetAt(view.floor().size().index(here))) {
            return Optional.empty();
        }
        return keptStep(here, goal)
                .or(() -> freshStep(goal))
                .map(next -> new Command.Move(Direction.toward(here, next)));
    }

    /** Like {@link #step}, but with a reason for not moving. The destination is a phrase: "a staircase down". */
    public Step toward(Goal goal, String destination) {
        if (goal.isMetAt(view.floor().size().index(view.hero().pos()))) {
            return new Step.Stop("You have reached " + destination + ".");
        }
        return step(goal)
                .<Step>map(Step.Act::new)
                .orElseGet(() -> new Step.Stop(obstacleTo(goal)
                        .map(obstacle -> obstacle.bars(destination))
                        .orElse("You know no way to " + destination + ".")));
    }

    /** For a goal that cannot be reached, the obstacle to blame, if any is. */
    Optional<Obstacle> obstacleTo(Goal goal) {
        if (route(goal, List.of()).isEmpty()) {
            return Optional.empty();
        }
        for (int braved = 1; braved <= avoided.size(); braved++) {
            if (route(goal, avoided.subList(braved, avoided.size())).isPresent()) {
                return Optional.of(avoided.get(braved - 1));
            }
        }
        return Optional.empty();
    }

    private Optional<Route> route(Goal goal, List<Obstacle> obstacles) {
        return Route.find(
                view.floor().size(), view.hero().pos(), new WalkableTiles(view, exclusions, obstacles)::allows, goal);
    }

    private Optional<Pos> keptStep(Pos here, Goal goal) {
        FloorView floor = view.floor();
        if (plan == null || plan.revision() != floor.revision() || !plan.place().equals(floor.place())) {
            return Optional.empty();
        }
        List<Pos> tiles = plan.tiles();
        if (walked < tiles.size() && tiles.get(walked).equals(here)) {
            walked++;
        }
        boolean holds = walked < tiles.size()
                && tiles.get(walked).isAdjacentTo(here)
                && goal.isMetAt(floor.size().index(tiles.get(tiles.size() - 1)))
                && canStepOn(tiles.get(walked));
        return holds ? Optional.of(tiles.get(walked)) : Optional.empty();
    }

    private Optional<Pos> freshStep(Goal goal) {
        FloorView floor = view.floor();
        Optional<List<Pos>> tiles = route(goal).map(Route::tiles);
        plan = tiles.map(found -> new Plan(floor.place(), floor.revision(), found))
                .orElse(null);
        walked = 0;
        return tiles.map(found -> found.get(0));
    }
}
