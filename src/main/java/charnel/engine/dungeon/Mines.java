package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Worked-out caverns with pillars left to hold the roof, and galleries two abreast between them. */
final class Mines {
    private static final int TILES_FOR_A_CAVERN = 270;
    private static final int SECOND_GALLERY_PERCENT = 70;

    private Mines() {}

    static void carve(TerrainDraft draft, Rng rng) {
        List<Pos> centres = SpacedPoints.apart(draft.bounds.grown(-4), draft.bounds.area() / TILES_FOR_A_CAVERN, rng);
        for (Pos centre : centres) {
            draft.paint(Rect.blot(centre, rng.between(85, 140), rng), Terrain.FLOOR);
        }
        for (int i = 1; i < centres.size(); i++) {
            Pos from = centres.get(i);
            List<Pos> nearest = new ArrayList<>(centres.subList(0, i));
            nearest.sort(Comparator.comparingInt(from::squaredDistanceTo));
            for (Pos to : nearest.subList(0, Math.min(i, rng.percent(SECOND_GALLERY_PERCENT) ? 2 : 1))) {
                gallery(draft, from, to);
            }
        }
        for (Pos pos : draft.bounds.tiles()) {
            if (pos.x() % 4 == 0
                    && pos.y() % 3 == 0
                    && rng.percent(45)
                    && TerrainQueries.isInTheOpen(draft.ground, pos)) {
                draft.paint(pos, Terrain.WALL);
            }
        }
    }

    private static void gallery(TerrainDraft draft, Pos from, Pos to) {
        draft.paint(
                new Rect(Math.min(from.x(), to.x()), from.y(), Math.abs(from.x() - to.x()) + 2, 2).tiles(),
                Terrain.FLOOR);
        draft.paint(
                new Rect(to.x(), Math.min(from.y(), to.y()), 2, Math.abs(from.y() - to.y()) + 2).tiles(),
                Terrain.FLOOR);
    }
}
