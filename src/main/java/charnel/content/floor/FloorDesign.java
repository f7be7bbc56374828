package charnel.content.floor;

import charnel.chance.Dice;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Prose;
import charnel.content.basic.Terrain;
import charnel.grid.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a branch's floors are built and stocked.
 *
 * @param plans the generators to choose from; with none, a floor is its required set piece and nothing more
 * @param tiles about how many tiles can be walked on, with {@code tilesPerFloor} more on each floor below the first
 * @param doorPercent how many of the doorways in built places have a door
 * @param monsters how many, counting bands but not uniques or the monsters of set pieces
 * @param moreMonsters how many more there are by the last floor
 * @param gold how many heaps
 * @param setPieces how many of the optional ones
 * @param altarPercent the chance of a stray altar
 * @param shopChances a percent for each shop that a floor may have
 * @param trades the sorts of shop
 */
public record FloorDesign(
        List<Plan> plans,
        int tiles,
        int tilesPerFloor,
        int doorPercent,
        List<Patch> patches,
        Dice monsters,
        int moreMonsters,
        int wanderingPercent,
        Dice items,
        Dice gold,
        Dice traps,
        Dice setPieces,
        int altarPercent,
        List<Integer> shopChances,
        List<Trade> trades) {

    /** No floor is larger. */
    public static final Size LARGEST = new Size(64, 32);

    /** The ways to cut a floor out of the rock. */
    public enum Generator {
        /** Rooms of many shapes, joined by corridors. */
        ROOMS,
        /** One building, split into chambers that share their walls. */
        HALLS,
        /** Winding natural caves. */
        CAVES,
        /** Wide caverns, joined by straight galleries. */
        MINES,
        /** A looping grid of passages, with tombs and niches. */
        CATACOMBS,
        /** Islands and causeways in a sea of the plan's filling. */
        ISLES,
        /** Clearings, parted by thick hedges of the plan's filling. */
        GLADES,
        /** Broken buildings that stand in one great cavern. */
        RUINS
    }

    /**
     * A generator, and its weight among those of the branch.
     *
     * @param from the first floor that may use it
     * @param filling what lies between isles or glades; absent is wall
     */
    public record Plan(
            Generator generator,
            int from,
            int frequency,
            @Nullable Terrain filling) {}

    /**
     * Terrain that is laid over a floor.
     *
     * @param rim what borders it
     * @param percent the chance that a floor has any; 0 is always
     * @param size the tiles in a pool, or the width of a river
     */
    public record Patch(
            Spread spread, Terrain terrain, @Nullable Terrain rim, int percent, Dice count, int size) {}

    /** The shapes of a patch. */
    public enum Spread {
        /** A blot on open ground. */
        POOL,
        /** From one side of the floor to the other, through rock and all. */
        RIVER,
        /** Single tiles in the open. */
        SCATTER,
        /** Single tiles against a wall. */
        LINING
    }

    /** A sort of shop: its name, what it sells, and the percent of their worth that it asks. */
    public record Trade(@Prose String name, List<ItemCategory> sells, int markup) {}
}
