package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.Terrain;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;

/** Rooms of several shapes, dropped wherever they fit. */
final class Rooms {
    private static final int TRIES = 400;
    private static final int COVERED_PERCENT = 44;

    private Rooms() {}

    static void carve(Canvas canvas, Rng rng) {
        List<Rect> rooms = new ArrayList<>();
        int wanted = canvas.bounds.area() * COVERED_PERCENT / 100;
        for (int tries = 0; tries < TRIES && wanted > 0; tries++) {
            // Large rooms go in first, and small ones fill the gaps.
            Rect room = rooms.size() < 3
                    ? canvas.bounds.somewhere(rng.between(9, 15), rng.between(5, 9), rng)
                    : canvas.bounds.somewhere(rng.between(5, 11), rng.between(3, 6), rng);
            if (!room.grown(rng.oneIn(4) ? 3 : 2).overlapsAny(rooms)) {
                rooms.add(room);
                shape(canvas, room, rng);
                wanted -= room.area();
            }
        }
    }

    /** Opens a room, and if it is large enough gives it some character. */
    static void shape(Canvas canvas, Rect room, Rng rng) {
        canvas.paint(room.tiles(), Terrain.FLOOR);
        if (room.width() < 7 || room.height() < 5) {
            return;
        }
        switch (rng.below(6)) {
            case 0 -> round(canvas, room);
            case 1 -> cross(canvas, room);
            case 2, 3 -> colonnade(canvas, room, rng.oneIn(4) ? Terrain.STATUE : Terrain.WALL);
            case 4 ->
                canvas.paint(
                        room.grown(-2).tiles(), rng.pick(List.of(Terrain.WALL, Terrain.SHALLOW_WATER, Terrain.WALL)));
            default -> {}
        }
    }

    private static void round(Canvas canvas, Rect room) {
        canvas.paint(room.tiles(), Terrain.WALL);
        canvas.paint(room.oval(), Terrain.FLOOR);
    }

    private static void cross(Canvas canvas, Rect room) {
        int across = room.width() / 4;
        int down = room.height() / 4;
        canvas.paint(room.tiles(), Terrain.WALL);
        canvas.paint(
                new Rect(room.x() + across, room.y(), room.width() - 2 * across, room.height()).tiles(), Terrain.FLOOR);
        canvas.paint(
                new Rect(room.x(), room.y() + down, room.width(), room.height() - 2 * down).tiles(), Terrain.FLOOR);
    }

    private static void colonnade(Canvas canvas, Rect room, Terrain pillar) {
        for (int along = 1; along < (room.width() + 1) / 2 - (room.width() + 1) % 2; along += 2) {
            for (int x : new int[] {room.x() + along, room.x() + room.width() - 1 - along}) {
                canvas.paint(new Pos(x, room.y() + 1), pillar);
                canvas.paint(new Pos(x, room.y() + room.height() - 2), pillar);
            }
        }
    }
}
