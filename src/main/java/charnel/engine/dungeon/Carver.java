package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.content.floor.FloorDesign;

/**
 * How one generator is run. It need only cut out spaces: joining them up is done for it.
 *
 * @param openPercent about how much of a floor it opens, which sets the size of the floor
 * @param loopPercent the chance of each tunnel that is not needed
 * @param built whether its work is masonry, and so has doors
 */
record Carver(Carving carving, int openPercent, int loopPercent, boolean built) {
    /** Cuts spaces out of solid rock. {@code filling} is what the plan would have between them. */
    interface Carving {
        void carve(TerrainDraft draft, Terrain filling, Rng rng);
    }

    static Carver of(FloorDesign.Generator generator) {
        return switch (generator) {
            case ROOMS -> new Carver((draft, filling, rng) -> Rooms.carve(draft, rng), 36, 25, true);
            case HALLS -> new Carver((draft, filling, rng) -> Halls.carve(draft, rng), 56, 35, true);
            case CAVES -> new Carver((draft, filling, rng) -> Caves.carve(draft, rng), 45, 50, false);
            case MINES -> new Carver((draft, filling, rng) -> Mines.carve(draft, rng), 41, 50, false);
            case CATACOMBS -> new Carver((draft, filling, rng) -> Catacombs.carve(draft, rng), 37, 50, true);
            case ISLES -> new Carver(Isles::carve, 39, 55, false);
            case GLADES -> new Carver(Glades::carve, 48, 50, false);
            case RUINS -> new Carver((draft, filling, rng) -> Ruins.carve(draft, rng), 60, 50, true);
        };
    }
}
