package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;

/** One building, split in two again and again. Some splits are passages, and some chambers were never dug. */
final class Halls {
    private static final int NARROWEST = 4;
    private static final int SHALLOWEST = 3;
    private static final int PASSAGE_AREA = 380;

    private Halls() {}

    static void carve(TerrainDraft draft, Rng rng) {
        split(draft, draft.bounds, rng);
    }

    private static void split(TerrainDraft draft, Rect space, Rng rng) {
        int gap = space.area() > PASSAGE_AREA && rng.percent(60) ? 3 : 1;
        boolean wide = space.width() >= 2 * NARROWEST + gap;
        boolean deep = space.height() >= 2 * SHALLOWEST + gap;
        if ((!wide && !deep) || space.area() < rng.between(45, 150)) {
            if (space.area() > 60 || !rng.oneIn(5)) {
                Rooms.shape(draft, space, rng);
            }
        } else if (wide && (!deep || space.width() * 10 > space.height() * rng.between(13, 22))) {
            int left = rng.between(NARROWEST, space.width() - NARROWEST - gap);
            draft.paint(new Rect(space.x() + left + 1, space.y(), gap / 3, space.height()).tiles(), Terrain.FLOOR);
            split(draft, new Rect(space.x(), space.y(), left, space.height()), rng);
            split(draft, new Rect(space.x() + left + gap, space.y(), space.width() - left - gap, space.height()), rng);
        } else {
            int top = rng.between(SHALLOWEST, space.height() - SHALLOWEST - gap);
            draft.paint(new Rect(space.x(), space.y() + top + 1, space.width(), gap / 3).tiles(), Terrain.FLOOR);
            split(draft, new Rect(space.x(), space.y(), space.width(), top), rng);
            split(draft, new Rect(space.x(), space.y() + top + gap, space.width(), space.height() - top - gap), rng);
        }
    }
}
