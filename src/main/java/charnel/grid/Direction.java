package charnel.grid;

import java.util.List;

/** The eight steps. The straight ones come first, so that they win ties. */
public enum Direction {
    NORTH(0, -1),
    EAST(1, 0),
    SOUTH(0, 1),
    WEST(-1, 0),
    NORTH_EAST(1, -1),
    SOUTH_EAST(1, 1),
    SOUTH_WEST(-1, 1),
    NORTH_WEST(-1, -1);

    public static final List<Direction> ALL = List.of(values());
    public static final List<Direction> STRAIGHT = List.of(NORTH, EAST, SOUTH, WEST);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    /** The step that leads from one tile toward a different one. */
    public static Direction toward(Pos from, Pos to) {
        int dx = Integer.signum(to.x() - from.x());
        int dy = Integer.signum(to.y() - from.y());
        for (Direction direction : ALL) {
            if (direction.dx == dx && direction.dy == dy) {
                return direction;
            }
        }
        throw new IllegalArgumentException("no direction leads from " + from + " to itself");
    }

    /** The nearest point of the compass, for words. A step toward a far tile is diagonal even when the tile is all but due west. */
    public static Direction bearing(Pos from, Pos to) {
        int across = to.x() - from.x();
        int down = to.y() - from.y();
        return toward(
                from,
                from.plus(
                        Math.abs(down) > 2 * Math.abs(across) ? 0 : across,
                        Math.abs(across) > 2 * Math.abs(down) ? 0 : down));
    }
}
