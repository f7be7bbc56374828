package charnel.engine.haunting;

import charnel.bones.Awaited;
import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.engine.world.Encounter;
import charnel.engine.world.World;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.WishView;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Most heroes die above the last one's grave, and would never see their own dead. So when none of them waits in the first band,
 * the shallowest who is awaited comes up to that band's last floor, and goes home again if the hero leaves it unsettled.
 */
final class EarlyVisit {
    private EarlyVisit() {}

    static Optional<Departed> on(Catalogue catalogue, World world, Place floor) {
        List<Integer> bands = catalogue.ruleSets().get(world.setup.ghosts()).awaits();
        if (bands.isEmpty() || !lastOfBand(catalogue, bands.get(0)).equals(Optional.of(floor))) {
            return Optional.empty();
        }
        return world.awaited().stream()
                .filter(awaited -> awaited.departed().belongsTo(world.setup.player()))
                .min(Comparator.comparingInt(awaited -> catalogue.danger(Place.parse(awaited.place()))))
                .filter(awaited -> {
                    Place home = Place.parse(awaited.place());
                    return !world.levels.containsKey(home)
                            && (!home.branch().equals(floor.branch()) || home.number() > floor.number());
                })
                .map(Awaited::departed);
    }

    /** Ends the visit of a ghost whose own floor is about to be built, so that it can be placed there like any other. */
    static Optional<Encounter> end(World world, Place floor) {
        Optional<Encounter> visit = world.awaited().stream()
                .filter(awaited -> awaited.place().equals(floor.toString()))
                .flatMap(awaited -> Stream.ofNullable(
                        world.encounters.get(awaited.departed().id())))
                .filter(away -> away.standing == Standing.WAITING
                        && (away.wish == null || away.wish.state == WishView.State.TOLD))
                .findFirst();
        visit.ifPresent(away -> world.encounters.remove(away.bonesId));
        return visit;
    }

    /** What the hero learnt and heard on the visit still stands. */
    static void recall(World world, Encounter visit) {
        Encounter atHome = world.encounters.putIfAbsent(visit.bonesId, visit);
        if (atHome != null) {
            atHome.studied = visit.studied;
            atHome.spoke.addAll(visit.spoke);
            atHome.history.addAll(0, visit.history);
        }
    }

    private static Optional<Place> lastOfBand(Catalogue catalogue, int danger) {
        return catalogue.places().stream()
                .filter(place -> place.branch().equals(catalogue.start().branch()) && catalogue.danger(place) <= danger)
                .max(Comparator.comparingInt(Place::number));
    }
}
