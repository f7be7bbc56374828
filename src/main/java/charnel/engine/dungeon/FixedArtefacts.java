package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Shop;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides from the seed which fixed artefacts a game has, and lays each on its floor: in a shop, or at the feet of a guard. */
final class FixedArtefacts {
    private static final int PERCENT = 50;
    private static final int DANGER_SPAN = 6;

    /** How much likelier a floor is for being sure to have a shop, so that gold has something to be saved for. */
    private static final int FOR_A_SHOP = 4;

    private static final int FOR_A_MARKET = 2;

    private FixedArtefacts() {}

    static void lay(FloorSpec floor, Level level, VacantTiles spots) {
        for (ItemKind kind : floor.catalogue().items().all()) {
            if (kind.fixed() != null && home(floor, kind).equals(Optional.of(floor.place()))) {
                lay(floor, level, spots, Item.of(kind, 1));
            }
        }
        if (floor.branch().role() == Branch.Role.PORTAL && !level.shops.isEmpty()) {
            floor.rng("market artefacts").shuffled(floor.catalogue().items().all()).stream()
                    .filter(kind -> kind.fixed() != null
                            && Math.abs(kind.fromDanger() - floor.danger()) <= DANGER_SPAN
                            && home(floor, kind).isEmpty())
                    .limit(FOR_A_MARKET)
                    .forEach(kind -> lay(floor, level, spots, Item.of(kind, 1)));
        }
    }

    private static Optional<Place> home(FloorSpec floor, ItemKind kind) {
        Catalogue catalogue = floor.catalogue();
        Rng rng = Rng.stream(floor.seed(), "artefact " + kind.id());
        return !rng.percent(PERCENT)
                ? Optional.empty()
                : rng.weighted(catalogue.places(), place -> {
                    Branch branch = catalogue.branch(place);
                    int beyond = catalogue.danger(place) - kind.fromDanger();
                    return !branch.holdsBones() || beyond < 0 || beyond > DANGER_SPAN
                            ? 0
                            : branch.design().shopChances().contains(100) ? FOR_A_SHOP : 1;
                });
    }

    private static void lay(FloorSpec floor, Level level, VacantTiles spots, Item artefact) {
        Optional<Map.Entry<Pos, Shop>> shop = level.shops.entrySet().stream()
                .max(Comparator.comparing(stall -> stall.getValue().wares().stream()
                        .anyMatch(ware -> sortOf(floor, ware) == sortOf(floor, artefact))));
        if (shop.isPresent()) {
            Shop stocked = shop.get().getValue();
            shop.get()
                    .setValue(new Shop(
                            stocked.name(),
                            stocked.markup(),
                            Stream.concat(Stream.of(artefact), stocked.wares().stream())
                                    .toList()));
            return;
        }
        DistanceMap walk = TerrainQueries.walk(level.ground, TerrainQueries.arrival(level));
        level.monsters().stream()
                .filter(monster -> walk.reaches(monster.pos))
                .max(Comparator.comparingInt(monster ->
                        floor.catalogue().monsters().get(monster.kind).hitDice()))
                .map(guard -> guard.pos)
                .or(spots::takeRoomy)
                .ifPresent(pos -> level.items.add(pos, artefact));
    }

    private static ItemCategory sortOf(FloorSpec floor, Item item) {
        return floor.catalogue().items().get(item.kind()).category();
    }
}
