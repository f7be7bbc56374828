package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;

/** Rooms of several shapes, dropped wherever they fit. */
final class Rooms {
    private static final int TRIES = 400;
    private static final int COVERED_PERCENT = 44;

    private Rooms() {}

    static void carve(TerrainDraft draft, Rng rng) {
        List<Rect> rooms = new ArrayList<>();
        int wanted = draft.bounds.area() * COVERED_PERCENT / 100;
        for (int tries = 0; tries < TRIES && wanted > 0; tries++) {
            // Large rooms go in first, and small ones fill the gaps.
            Rect room = rooms.size() < 3
                    ? draft.bounds.somewhere(rng.between(9, 15), rng.between(5, 9), rng)
                    : draft.bounds.somewhere(rng.between(5, 11), rng.between(3, 6), rng);
            if (!room.grown(rng.oneIn(4) ? 3 : 2).overlapsAny(rooms)) {
                rooms.add(room);
                shape(draft, room, rng);
                wanted -= room.area();
            }
        }
    }

    /** Opens a room, and if it is large enough gives it some character. */
    static void shape(TerrainDraft draft, Rect room, Rng rng) {
        draft.paint(room.tiles(), Terrain.FLOOR);
        if (room.width() < 7 || room.height() < 5) {
            return;
        }
        switch (rng.below(6)) {
            case 0 -> round(draft, room);
            case 1 -> cross(draft, room);
            case 2, 3 -> colonnade(draft, room, rng.oneIn(4) ? Terrain.STATUE : Terrain.WALL);
            case 4 ->
                draft.paint(
                        room.grown(-2).tiles(), rng.pick(List.of(Terrain.WALL, Terrain.SHALLOW_WATER, Terrain.WALL)));
            default -> {}
        }
    }

    private static void round(TerrainDraft draft, Rect room) {
        draft.paint(room.tiles(), Terrain.WALL);
        draft.paint(room.oval(), Terrain.FLOOR);
    }

    private static void cross(TerrainDraft draft, Rect room) {
        int across = room.width() / 4;
        int down = room.height() / 4;
        draft.paint(room.tiles(), Terrain.WALL);
        draft.paint(
                new Rect(room.x() + across, room.y(), room.width() - 2 * across, room.height()).tiles(), Terrain.FLOOR);
        draft.paint(new Rect(room.x(), room.y() + down, room.width(), room.height() - 2 * down).tiles(), Terrain.FLOOR);
    }

    private static void colonnade(TerrainDraft draft, Rect room, Terrain pillar) {
        for (int along = 1; along < (room.width() + 1) / 2 - (room.width() + 1) % 2; along += 2) {
            for (int x : new int[] {room.x() + along, room.x() + room.width() - 1 - along}) {
                draft.paint(new Pos(x, room.y() + 1), pillar);
                draft.paint(new Pos(x, room.y() + room.height() - 2), pillar);
            }
        }
    }
}
