package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import java.util.List;

/** A grid of tombs and crossings. Most neighbours are joined by a passage, some of them lined with burial niches. */
final class Catacombs {
    private static final int ACROSS = 8;
    private static final int DOWN = 6;
    private static final int PASSAGE_PERCENT = 72;

    private Catacombs() {}

    static void carve(TerrainDraft draft, Rng rng) {
        int columns = (draft.size.width() - 1) / ACROSS;
        int rows = (draft.size.height() - 1) / DOWN;
        Pos first = new Pos(
                (draft.size.width() - (columns - 1) * ACROSS) / 2, (draft.size.height() - (rows - 1) * DOWN) / 2);
        for (Pos cell : new Rect(0, 0, columns, rows).tiles()) {
            Pos centre = first.plus(cell.x() * ACROSS, cell.y() * DOWN);
            if (cell.x() < columns - 1 && rng.percent(PASSAGE_PERCENT)) {
                passage(draft, centre, rng.percent(60));
            }
            if (cell.y() < rows - 1 && rng.percent(PASSAGE_PERCENT)) {
                draft.paint(new Rect(centre.x(), centre.y(), 1, DOWN + 1).tiles(), Terrain.FLOOR);
            }
            if (rng.percent(70)) {
                tomb(draft, centre, rng);
            }
        }
    }

    private static void passage(TerrainDraft draft, Pos start, boolean niches) {
        draft.paint(new Rect(start.x(), start.y(), ACROSS + 1, 1).tiles(), Terrain.FLOOR);
        for (int along = 2; niches && along < ACROSS; along += 4) {
            draft.paint(List.of(start.plus(along, -1), start.plus(along, 1)), Terrain.GRAVE);
        }
    }

    private static void tomb(TerrainDraft draft, Pos centre, Rng rng) {
        boolean great = rng.percent(35);
        Rect tomb = new Rect(centre.x() - 2, centre.y() - 1, 5, 3).grown(great ? 1 : 0);
        draft.paint(great && rng.oneIn(2) ? tomb.oval() : tomb.tiles(), Terrain.FLOOR);
        if (great) {
            draft.paint(centre, rng.pick(List.of(Terrain.STATUE, Terrain.GRAVE, Terrain.WALL)));
        }
    }
}
