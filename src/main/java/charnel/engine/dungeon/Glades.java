package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import java.util.List;

/** Clearings around scattered centres, with hedges on the tiles about equally near to two of them. */
final class Glades {
    private static final int TILES_FOR_A_GLADE = 115;

    private Glades() {}

    static void carve(TerrainDraft draft, Terrain hedge, Rng rng) {
        Ruins.hollow(draft, hedge, rng);
        List<Pos> centres = SpacedPoints.apart(draft.bounds.grown(-3), draft.bounds.area() / TILES_FOR_A_GLADE, rng);
        for (Pos pos : draft.bounds.grown(-1).tiles()) {
            double nearest = Double.MAX_VALUE;
            double second = Double.MAX_VALUE;
            for (Pos centre : centres) {
                double distance = SpacedPoints.onScreen(pos, centre);
                second = Math.min(second, Math.max(nearest, distance));
                nearest = Math.min(nearest, distance);
            }
            double roughness = rng.below(6) / 10.0;
            if (draft.at(pos) == hedge && second - nearest > 1.3 + roughness && nearest < 4.6 + roughness) {
                draft.paint(pos, Terrain.FLOOR);
            }
        }
    }
}
