package charnel.bot.sense;

import charnel.content.basic.Terrain;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.View;
import charnel.travel.Exclusions;
import charnel.travel.Goal;
import charnel.travel.Obstacle;
import charnel.travel.Walker;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** The bot's ways of getting about a floor. */
public final class Paths {
    private final View view;
    private final Exclusions exclusions = new Exclusions();
    private final Walker careful;
    private final Walker direct;
    private final Walker heedless;

    Paths(View view) {
        this.view = view;
        careful = new Walker(view, exclusions, Obstacle.ALL);
        direct = new Walker(view, exclusions, List.of(Obstacle.CLOUD, Obstacle.MONSTER, Obstacle.TRAP));
        heedless = new Walker(view, exclusions, List.of(Obstacle.EXCLUSION));
    }

    public Exclusions exclusions() {
        return exclusions;
    }

    /** Goes round everything. */
    public Walker careful() {
        return careful;
    }

    /** For a fight, where exclusions no longer matter. */
    public Walker direct() {
        return direct;
    }

    /** Goes through traps, clouds and monsters. */
    public Walker heedless() {
        return heedless;
    }

    /** A step by the careful way if there is one, else by any. */
    public Optional<Command> toward(Goal goal) {
        return careful.step(goal).or(() -> heedless.step(goal));
    }

    /** Walks to a tile, and once there gives the command. */
    public Optional<Command> goAndDo(Pos pos, Command command) {
        return view.hero().pos().equals(pos)
                ? Optional.of(command)
                : toward(Goal.at(pos, view.floor().size()));
    }

    /** Walks to the nearest of some stairs, and takes them. */
    public Optional<Command> takeStairs(Goal stairs) {
        return stairs.isMetAt(view.floor().size().index(view.hero().pos()))
                ? Optional.of(new Command.Traverse())
                : toward(stairs);
    }

    /** Any tile that none of these can see. */
    public Goal outOfSightOf(List<Pos> watchers) {
        FloorView floor = view.floor();
        BitSet watched = new BitSet();
        for (Pos watcher : watchers) {
            watched.or(FieldOfView.from(
                    watcher,
                    FieldOfView.RADIUS + 1,
                    floor.size(),
                    tile -> floor.terrain(tile) != Terrain.UNSEEN
                            && floor.terrain(tile).blocksSight()));
        }
        return tile -> !watched.get(tile);
    }
}
