package charnel.store.crawl;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.protocol.UserError;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Chooses the floor that a ghost from Crawl will haunt. */
final class HauntedFloor {
    /** How far a floor's danger may be from the ghost's level, before another branch is the better fit. */
    private static final int LEEWAY = 2;

    private static final int SHALLOWEST = 3;

    private HauntedFloor() {}

    /** The floor of its nearest branch whose danger is closest to its level; if that is a poor fit, the closest of any branch. */
    static Place of(Catalogue catalogue, Optional<String> branch, int xl, long seed) {
        ToIntFunction<Place> misfit = place -> Math.abs(catalogue.danger(place) - xl);
        String first = catalogue.start().branch();
        // A portal is easily missed, and its dead with it.
        List<Place> floors = catalogue.places().stream()
                .filter(place -> catalogue.branch(place).holdsBones()
                        && catalogue.branch(place).role() != Branch.Role.PORTAL)
                .filter(place -> !place.branch().equals(first) || place.number() >= SHALLOWEST)
                .toList();
        List<Place> near = floors.stream()
                .filter(place -> branch.equals(Optional.of(place.branch())) && misfit.applyAsInt(place) <= LEEWAY)
                .toList();
        return Rng.stream(seed, "floor").shuffled(near.isEmpty() ? floors : near).stream()
                .min(Comparator.comparingInt(misfit)
                        .thenComparing(place -> !place.branch().equals(first)))
                .orElseThrow(() -> new UserError("This content has no floor that a ghost could haunt."));
    }
}
