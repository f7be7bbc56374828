package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.creature.MonsterKind;
import charnel.content.floor.Branch;
import charnel.engine.world.Atlas;
import charnel.engine.world.BranchOutline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides where the branches start and where the uniques live. */
public final class AtlasMaker {
    private static final int UNIQUE_PERCENT = 75;

    private AtlasMaker() {}

    public static Atlas of(Catalogue catalogue, long seed) {
        return new Atlas(
                entrances(catalogue, Rng.stream(seed, "entrances")),
                uniques(catalogue, Rng.stream(seed, "uniques")),
                BranchOutline.of(catalogue));
    }

    /** Rivals share a floor, so that the choice can be seen whole. Other entrances do only when they have no other. */
    private static Map<String, Place> entrances(Catalogue catalogue, Rng rng) {
        Map<String, Place> entrances = new LinkedHashMap<>();
        for (Branch branch : catalogue.branches().all()) {
            Branch.Entrance entrance = branch.entrance();
            Place besideRival = entrances.get(branch.rival());
            if (besideRival != null) {
                entrances.put(branch.id(), besideRival);
            } else if (entrance != null) {
                List<Place> floors = catalogue
                        .branches()
                        .get(entrance.branch())
                        .places()
                        .subList(entrance.from() - 1, entrance.to());
                List<Place> free = new ArrayList<>(floors);
                free.removeAll(entrances.values());
                entrances.put(branch.id(), rng.pick(free.isEmpty() ? floors : free));
            }
        }
        return entrances;
    }

    /** At most one to a floor. Those that a set piece names are left to it. */
    private static Map<String, Place> uniques(Catalogue catalogue, Rng rng) {
        Map<String, Place> homes = new LinkedHashMap<>();
        List<Place> free = new ArrayList<>(catalogue.places());
        for (MonsterKind kind : rng.shuffled(catalogue.monsters().all())) {
            if (roams(catalogue, kind) && rng.percent(UNIQUE_PERCENT)) {
                Optional<Place> home = rng.weighted(free, kind::frequencyAt);
                if (home.isPresent()) {
                    homes.put(kind.id(), home.get());
                    free.remove(home.get());
                }
            }
        }
        return homes;
    }

    /** Whether a monster is a unique that no set piece places. */
    public static boolean roams(Catalogue catalogue, MonsterKind kind) {
        return kind.unique()
                && catalogue.setPieces().all().stream()
                        .flatMap(piece -> piece.legend().stream())
                        .noneMatch(mark -> kind.id().equals(mark.monster()));
    }
}
