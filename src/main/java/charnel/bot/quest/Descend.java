package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.WishView;
import charnel.travel.Goal;
import charnel.travel.Stairways;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Goes on to the least dangerous floor that is not yet done. With none left, it goes back for what it slipped past,
 * deepest first.
 */
public final class Descend implements Tactic {
    /** What a change of branch counts for, in half levels of danger. */
    private static final int DETOUR = 3;

    /** How many floors ahead the dead can draw the hero. */
    private static final int NEAR = 2;

    private final Itinerary itinerary;
    private final Set<Place> done = new HashSet<>();
    private final Set<Place> revisited = new HashSet<>();
    private @Nullable Place unfinished;
    private @Nullable Leg leg;

    private record Leg(Place from, Goal stairs) {}

    public Descend(Itinerary itinerary) {
        this.itinerary = itinerary;
    }

    @Override
    public Optional<Command> propose(BotContext now) {
        FloorView floor = now.floor();
        if (leg == null || !leg.from().equals(floor.place())) {
            done.add(floor.place());
            leg = nextNew(now)
                    .or(() -> nextUnfinished(now))
                    .flatMap(place -> Stairways.nextFloor(now.view(), place))
                    .map(next -> new Leg(floor.place(), Stairways.leadingTo(floor, next)))
                    .orElse(null);
        }
        Optional<Command> command = Optional.ofNullable(leg).map(Leg::stairs).flatMap(now.paths()::takeStairs);
        if (command.filter(now::allows).isEmpty()) {
            dropCaution(now);
        }
        if (command.isEmpty() || command.get() instanceof Command.Traverse) {
            leg = null;
        }
        return command;
    }

    private static void dropCaution(BotContext now) {
        now.paths().exclusions().clear(now.floor().place());
        now.sightings().embolden();
    }

    private Optional<Place> nextNew(BotContext now) {
        Catalogue catalogue = now.view().catalogue();
        Place here = now.floor().place();
        List<Place> exits = now.view().floors().stream()
                .filter(floor -> floor.place().equals(here) || !isPortal(now, floor.place()))
                .flatMap(floor -> Stairways.exits(floor).stream())
                .toList();
        List<Branch> route = itinerary.among(
                now,
                exits.stream()
                        .map(Place::branch)
                        .distinct()
                        .map(catalogue.branches()::get)
                        .toList());
        return exits.stream()
                .filter(place -> !done.contains(place) && route.contains(catalogue.branch(place)))
                .min(Comparator.comparingInt(place -> catalogue.branch(place).role() == Branch.Role.SANCTUARY
                        ? 0
                        : catalogue.danger(place) * 2
                                + (place.branch().equals(here.branch()) ? 0 : DETOUR)
                                - pull(now, place)));
    }

    /** A keepsake is a danger until it is set down. An awaited ghost will keep, so it only breaks ties. */
    private static int pull(BotContext now, Place place) {
        if (now.dead().promised().stream()
                .flatMap(ghost -> Optional.ofNullable(ghost.wish()).map(WishView::floor).stream())
                .anyMatch(goal -> leadsTo(place, goal))) {
            return DETOUR;
        }
        return now.view().awaited().stream().anyMatch(awaited -> leadsTo(place, Place.parse(awaited.place()))) ? 1 : 0;
    }

    private static boolean leadsTo(Place place, Place goal) {
        return goal.branch().equals(place.branch())
                && goal.number() >= place.number()
                && goal.number() <= place.number() + NEAR;
    }

    /** Nothing when that floor is this one, which is then to be searched without caution. */
    private Optional<Place> nextUnfinished(BotContext now) {
        if (unfinished == null) {
            List<Place> left = now.view().floors().stream()
                    .map(FloorView::place)
                    .filter(place -> !revisited.contains(place) && !isPortal(now, place))
                    .toList();
            Comparator<Place> promise = Comparator.comparing(now.paths().exclusions()::hasAny)
                    .thenComparingInt(now.view().catalogue()::danger);
            unfinished = left.stream().max(promise).orElse(null);
        }
        if (unfinished == null) {
            revisited.clear();
        } else if (unfinished.equals(now.floor().place())) {
            revisited.add(unfinished);
            unfinished = null;
        }
        return Optional.ofNullable(unfinished);
    }

    private static boolean isPortal(BotContext now, Place place) {
        return now.view().catalogue().branch(place).role() == Branch.Role.PORTAL;
    }
}
