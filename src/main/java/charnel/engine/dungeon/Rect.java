package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A rectangle of tiles. */
record Rect(int x, int y, int width, int height) {
    /** One of a given size, somewhere within this one. */
    Rect somewhere(int innerWidth, int innerHeight, Rng rng) {
        int across = Math.min(innerWidth, width);
        int down = Math.min(innerHeight, height);
        return new Rect(x + rng.between(0, width - across), y + rng.between(0, height - down), across, down);
    }

    Pos anyTile(Rng rng) {
        return new Pos(x + rng.below(width), y + rng.below(height));
    }

    Pos corner() {
        return new Pos(x, y);
    }

    int area() {
        return width * height;
    }

    /** Larger on every side, or smaller for a negative margin. */
    Rect grown(int margin) {
        return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    boolean overlapsAny(List<Rect> others) {
        for (Rect other : others) {
            if (x < other.x + other.width
                    && other.x < x + width
                    && y < other.y + other.height
                    && other.y < y + height) {
                return true;
            }
        }
        return false;
    }

    /** How many tiles lie between one inside and the outside. */
    int inset(Pos pos) {
        return Math.min(
                Math.min(pos.x() - x, x + width - 1 - pos.x()), Math.min(pos.y() - y, y + height - 1 - pos.y()));
    }

    List<Pos> tiles() {
        List<Pos> tiles = new ArrayList<>();
        for (int row = y; row < y + height; row++) {
            for (int column = x; column < x + width; column++) {
                tiles.add(new Pos(column, row));
            }
        }
        return tiles;
    }

    /** The tiles of the ellipse that fills it. */
    List<Pos> oval() {
        List<Pos> oval = new ArrayList<>();
        for (Pos pos : tiles()) {
            double across = (2.0 * (pos.x() - x) + 1) / width - 1;
            double down = (2.0 * (pos.y() - y) + 1) / height - 1;
            if (across * across + down * down <= 1) {
                oval.add(pos);
            }
        }
        return oval;
    }

    /** About so many tiles in an uneven lump, wider than it is tall since a terminal's cells are not square. */
    static Set<Pos> blot(Pos centre, int tiles, Rng rng) {
        int span = Math.max(2, (int) Math.round(Math.sqrt(tiles * 0.45)));
        Set<Pos> blot = new LinkedHashSet<>();
        for (int lobe = 0; lobe < 3; lobe++) {
            int width = span + rng.between(1, span);
            int height = span + rng.between(-span / 4, span / 4);
            blot.addAll(new Rect(
                            centre.x() - rng.between(width / 5, width * 4 / 5),
                            centre.y() - rng.between(height / 5, height * 4 / 5),
                            width,
                            height)
                    .oval());
        }
        return blot;
    }
}
