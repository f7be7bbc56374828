package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.content.creature.God;
import charnel.content.floor.Branch;
import charnel.content.floor.Drawing;
import charnel.content.floor.FloorDesign;
import charnel.content.floor.Trap;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Shop;
import charnel.grid.Pos;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Places a floor's altars, shops and traps, and picks the god, trade or kind for those that set pieces draw. */
final class FeaturePlacer {
    /** Nobody has a use for a god or a shop before they have fought a little and found some gold. */
    private static final int FIRST_ALTAR_DEPTH = 2;

    private static final int FIRST_SHOP_DEPTH = 3;
    private static final int FEWEST_WARES = 6;
    private static final int MOST_WARES = 11;
    private static final int WARES_AHEAD = 3;
    private final FloorSpec floor;
    private final Level level;
    private final VacantTiles spots;
    private final Rng rng;
    private final Deque<God> gods;
    private final Deque<FloorDesign.Trade> trades;

    FeaturePlacer(FloorSpec floor, Level level, VacantTiles spots, Rng rng) {
        this.floor = floor;
        this.level = level;
        this.spots = spots;
        this.rng = rng;
        this.gods = new ArrayDeque<>(rng.shuffled(floor.catalogue().gods().all()));
        this.trades = new ArrayDeque<>(rng.shuffled(floor.design().trades()));
    }

    void place(List<Drawing> pieces) {
        for (Drawing piece : pieces) {
            piece.marks().forEach((pos, mark) -> build(pos, mark.ground()));
        }
        FloorDesign design = floor.design();
        boolean stray = floor.depth() >= FIRST_ALTAR_DEPTH && rng.percent(design.altarPercent());
        scatter(Terrain.ALTAR, floor.branch().role() == Branch.Role.SANCTUARY ? gods.size() : stray ? 1 : 0);
        for (int chance : design.shopChances()) {
            scatter(Terrain.SHOP, floor.depth() >= FIRST_SHOP_DEPTH && rng.percent(chance) ? 1 : 0);
        }
        scatter(Terrain.TRAP, design.traps().roll(rng));
    }

    private void scatter(Terrain terrain, int count) {
        for (int i = 0; i < count; i++) {
            spots.takeRoomy().ifPresent(pos -> build(pos, terrain));
        }
    }

    /** No god or trade appears twice on a floor. A site with none left to give it becomes bare floor. */
    private void build(Pos pos, Terrain terrain) {
        switch (terrain) {
            case ALTAR ->
                dedicate(level, pos, terrain, Optional.ofNullable(gods.poll()).map(God::id));
            case TRAP -> setTrap(floor, level, pos, rng);
            case SHOP -> {
                level.ground.set(pos, trades.isEmpty() ? Terrain.FLOOR : terrain);
                Optional.ofNullable(trades.poll()).ifPresent(trade -> level.shops.put(pos, shop(trade)));
            }
            default -> {}
        }
    }

    static void setTrap(FloorSpec floor, Level level, Pos pos, Rng rng) {
        Optional<Trap> trap = rng.weighted(
                floor.catalogue().traps().all(), each -> each.fromDanger() <= floor.danger() ? each.frequency() : 0);
        dedicate(level, pos, Terrain.TRAP, trap.map(Trap::id));
    }

    private static void dedicate(Level level, Pos pos, Terrain terrain, Optional<String> subject) {
        level.ground.set(pos, subject.isPresent() ? terrain : Terrain.FLOOR);
        subject.ifPresent(id -> level.subjects.put(pos, id));
    }

    private Shop shop(FloorDesign.Trade trade) {
        Loot loot = new Loot(floor.catalogue(), floor.danger() + WARES_AHEAD, rng);
        List<Item> wares = new ArrayList<>();
        for (int i = rng.between(FEWEST_WARES, MOST_WARES); i > 0; i--) {
            loot.ware(trade.sells()).ifPresent(wares::add);
        }
        wares.sort(Comparator.comparing((Item item) ->
                        floor.catalogue().items().get(item.kind()).category())
                .thenComparing(Item::kind));
        return new Shop(trade.name(), trade.markup(), wares);
    }
}
