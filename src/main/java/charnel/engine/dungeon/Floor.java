package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Drawing;
import charnel.content.floor.Layout;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.TerrainGrid;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A newly built floor, before any ghosts or graves are added.
 *
 * @param gravePlot where a grave would lie
 * @param seat where a set piece would have the Keeper wait
 */
public record Floor(
        Level level,
        @Nullable VaultSite vault,
        @Nullable Pos gravePlot,
        @Nullable Pos seat) {
    /** Builds the floor, from the seed alone. */
    public static Floor build(FloorSpec floor, boolean withVaultSite) {
        Layout vault = withVaultSite
                ? floor.rng("vault layout")
                        .weighted(
                                floor.catalogue().ghostVaults().all(),
                                layout -> layout.suits(floor.place()) ? layout.frequency() : 0)
                        .orElse(null)
                : null;
        TerrainBuilder.Works works = new TerrainBuilder(floor, floor.rng("terrain")).build(vault);
        Level level = Level.unexplored(floor.place(), works.draft().ground);
        Rng rng = floor.rng("fixtures");
        VacantTiles spots = new VacantTiles(level, works.draft(), rng);
        Pos arrival = new StairPlacer(floor, level, spots).place(works.pieces());
        new FeaturePlacer(floor, level, spots, rng).place(works.pieces());
        Pos gravePlot = spots.takeRoomy().orElse(null);
        new MonsterPlacer(floor, level, floor.rng("monsters")).settle(works.pieces(), spots, arrival);
        strewLoot(floor, level, works.pieces(), spots);
        FixedArtefacts.lay(floor, level, spots);
        Pos seat = null;
        for (Drawing piece : works.pieces()) {
            for (Pos place : piece.ghostPlaces()) {
                seat = place;
            }
        }
        return new Floor(level, works.vault(), gravePlot, seat);
    }

    /** The floor of a duel: a vault with no guards and no loot, and a hall around it. */
    public static Floor arena(Catalogue catalogue, Place place) {
        Layout layout = catalogue.setPieces().all().stream()
                .filter(piece -> piece.use() == Layout.Use.ARENA)
                .findFirst()
                .orElseThrow();
        Level level = Level.unexplored(place, new TerrainGrid(layout.size(), Terrain.WALL));
        VaultSite site = new VaultSite(Drawing.of(layout));
        site.raiseEmpty(level);
        return new Floor(level, site, null, null);
    }

    private static void strewLoot(FloorSpec floor, Level level, List<Drawing> pieces, VacantTiles spots) {
        Rng rng = floor.rng("loot");
        Loot loot = new Loot(floor.catalogue(), floor.danger(), rng);
        for (Drawing piece : pieces) {
            piece.marks().forEach((pos, mark) -> loot.forMark(mark).ifPresent(item -> level.items.add(pos, item)));
        }
        List<Item> items = new ArrayList<>();
        for (int i = floor.design().items().roll(rng); i > 0; i--) {
            loot.any().ifPresent(items::add);
        }
        for (int i = floor.design().gold().roll(rng); i > 0; i--) {
            items.add(loot.gold());
        }
        for (Item item : items) {
            spots.takeRoomy().ifPresent(pos -> level.items.add(pos, item));
        }
    }
}
