package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.grid.Pos;

/** A flooded cavern with islands in it. The tunnels between them come out as fords or causeways. */
final class Isles {
    private static final int TILES_FOR_AN_ISLE = 125;

    private Isles() {}

    static void carve(TerrainDraft draft, Terrain sea, Rng rng) {
        Ruins.hollow(draft, sea, rng);
        for (Pos centre : SpacedPoints.apart(draft.bounds.grown(-3), draft.bounds.area() / TILES_FOR_AN_ISLE, rng)) {
            draft.paint(Rect.blot(centre, rng.between(35, 80), rng), Terrain.FLOOR);
            // A crag gives cover from whatever shoots across the sea.
            if (rng.percent(65)) {
                draft.paint(
                        new Rect(centre.x(), centre.y(), rng.between(1, 3), rng.between(1, 2)).tiles(), Terrain.WALL);
            }
        }
    }
}
