package charnel.travel;

import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.dead.WishKind;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Starts journeys: exploring, travelling, resting and digging. Keep one for a whole game, since it remembers exclusions
 * and what was left lying.
 */
public final class Traveller {
    private final View view;
    private final Exclusions exclusions = new Exclusions();
    private final AutoPickup autoPickup;
    private final MarkedTiles marks;
    private final CloudEscape escape;

    /** Exploring fetches the wanted items, and always gold and keys. */
    public Traveller(View view, Predicate<ItemView> wanted) {
        this.view = view;
        this.marks = new MarkedTiles(view);
        this.escape = new CloudEscape(view, exclusions);
        this.autoPickup = new AutoPickup(wanted);
    }

    public Exclusions exclusions() {
        return exclusions;
    }

    /** Call after dropping something, so that exploring does not pick it up again. */
    public void leavePile() {
        autoPickup.leaveDropped(view.floor(), view.hero().pos());
    }

    /** With a ghost to escort, it leads the way instead. */
    public Journey explore() {
        return walked(
                Errands.goal(view, WishKind.Task.COMPANY).isPresent()
                        ? new Escorting(view, walker())
                        : new Exploring(view, walker(), autoPickup));
    }

    /** To a tile of this floor, or to beside it if it cannot be stood on. */
    public Journey to(Pos tile) {
        return to(view.floor().place(), tile);
    }

    /** To a floor by the known stairs, and then to a tile of it if one is given. */
    public Journey to(Place place, @Nullable Pos tile) {
        return walked(new Trip(view, walker(), place, tile));
    }

    /** To the nearest known stairs of this sort: those that stay in the branch, if any are known, and never a portal. */
    public Journey toStairs(Terrain stairs) {
        FloorView floor = view.floor();
        List<Landmark> known = floor.landmarks().stream()
                .filter(mark -> floor.terrain(mark.pos()) == stairs
                        && floor.closesIn(mark.pos()).isEmpty())
                .toList();
        List<Landmark> onward = known.stream()
                .filter(mark -> Stairways.staysInBranch(floor, mark))
                .toList();
        return toNearest(onward.isEmpty() ? known : onward, "You know of no " + stairs.label() + " on this floor.");
    }

    /** The remains on this floor that await burial. */
    public List<Landmark> unburied() {
        return view.floor()
                .landmarks(Landmark.Kind.REMAINS)
                .filter(mark -> mark.digging() > 0)
                .toList();
    }

    /** Walks to some remains on this floor, and digs until they are buried. */
    public Journey bury(Landmark remains) {
        return steady(after(remains.pos(), new DigTask(view)));
    }

    /** Walks to a tile of this floor, and gives one command there. */
    public Journey visit(Pos tile, Command command) {
        Iterator<Command> left = List.of(command).iterator();
        return watched(
                after(tile, () -> left.hasNext() ? new Step.Act(left.next()) : Step.Stop.evident("It is done.")));
    }

    public Journey run(Direction direction) {
        // The player has chosen the way, so one who is in a cloud runs on through it.
        Walker walker = Harm.underfoot(view).isEmpty()
                ? walker()
                : new Walker(view, exclusions, List.of(Obstacle.MONSTER, Obstacle.EXCLUSION, Obstacle.TRAP));
        return watched(steered(new Running(view, walker, direction)));
    }

    /** In a vigil, it keeps the watch instead. */
    public Journey rest() {
        return watched(outOfHarm(
                Errands.goal(view, WishKind.Task.VIGIL).isPresent() ? new Watching(view) : new Resting(view)));
    }

    /** Digs at the remains or the grave underfoot until the work is done. */
    public Journey dig() {
        return steady(new DigTask(view));
    }

    /** One blow, shot or step against the nearest threat, unless the hero is down to this percent of their hit points, or would be under an announced move or out of a vigil. */
    public Step fightNearest(int stopPercent) {
        Step step = marks.guard(
                new FightNearest(view, walker(), escape, stopPercent).next(), walker(), "attack with a movement key");
        return Errands.keepingWatch(view, step);
    }

    /** One shot at the nearest threat, unless {@link #fightNearest} would refuse or the shot would harm a friend. */
    public Step fireAtNearest(int stopPercent, Shot shot) {
        return marks.guard(new FireAtNearest(view, stopPercent, shot).next(), walker(), "aim by hand");
    }

    /** Gives a task's commands until something needs attention. The {@code faced} foes do not stop it by being in view. */
    public Journey repeat(TravelTask task, Predicate<MonsterView> faced) {
        return new Journey(task, new InterruptWatch(view, exclusions, false).facing(faced));
    }

    /** One step toward a portal, whatever is in view, since running past it may be the only way to be in time. */
    public Step stepToward(Portal portal) {
        return onFoot(new PortalRun(view, walker(), portal)).next();
    }

    private Journey toNearest(List<Landmark> marks, String whenNone) {
        if (marks.isEmpty()) {
            return watched(() -> new Step.Stop(whenNone));
        }
        return walked(new NearestTrip(view, walker(), marks));
    }

    private Walker walker() {
        return new Walker(view, exclusions, Obstacle.ALL);
    }

    private TravelTask after(Pos tile, TravelTask there) {
        TravelTask walk = onFoot(new Trip(view, walker(), view.floor().place(), tile));
        return () -> view.hero().pos().equals(tile) ? there.next() : walk.next();
    }

    private Journey watched(TravelTask task) {
        return new Journey(task, new InterruptWatch(view, exclusions, false));
    }

    private Journey steady(TravelTask task) {
        return new Journey(task, new InterruptWatch(view, exclusions, true));
    }

    private Journey walked(TravelTask task) {
        return watched(onFoot(task));
    }

    private TravelTask onFoot(TravelTask task) {
        return outOfHarm(steered(task));
    }

    private TravelTask outOfHarm(TravelTask task) {
        return () -> escape.step().orElseGet(task::next);
    }

    /** A walk is refused if the hero cannot see or steer, and waits first if they are held. */
    private TravelTask steered(TravelTask task) {
        return () -> {
            Stats stats = view.hero().stats();
            if (Harm.underfoot(view).isPresent() && (stats.has(Stat.CONFUSED) || stats.has(Stat.HELD))) {
                return escape.step().orElseThrow();
            }
            if (stats.has(Stat.CONFUSED) || stats.has(Stat.FRENZIED)) {
                return new Step.Stop("You cannot keep a straight course. Rest until it passes.");
            }
            if (stats.has(Stat.BLIND)) {
                return new Step.Stop("You cannot see the way.");
            }
            return stats.has(Stat.HELD) ? new Step.Act(new Command.Wait()) : task.next();
        };
    }
}
