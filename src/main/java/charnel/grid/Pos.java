package charnel.grid;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tile's column and row. A diagonal step is as long as a straight one. */
public record Pos(int x, int y) {
    public Pos plus(Direction direction) {
        return new Pos(x + direction.dx(), y + direction.dy());
    }

    public Pos plus(int dx, int dy) {
        return new Pos(x + dx, y + dy);
    }

    public int distanceTo(Pos other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    /** The square of the straight-line distance, which breaks ties in favour of natural-looking moves. */
    public int squaredDistanceTo(Pos other) {
        return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
    }

    public boolean isAdjacentTo(Pos other) {
        return distanceTo(other) == 1;
    }

    public List<Pos> neighbours() {
        List<Pos> neighbours = new ArrayList<>(Direction.ALL.size());
        for (Direction direction : Direction.ALL) {
            neighbours.add(plus(direction));
        }
        return neighbours;
    }

    /** Every tile within the radius, this one included, in reading order. */
    public List<Pos> square(int radius) {
        List<Pos> tiles = new ArrayList<>();
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                tiles.add(plus(dx, dy));
            }
        }
        return tiles;
    }

    // A record's own equals and hashCode are linked on first use, which a player would wait for at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pos pos && pos.x == x && pos.y == y;
    }

    @Override
    public int hashCode() {
        return y * 257 + x;
    }
}
