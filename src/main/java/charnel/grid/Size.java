package charnel.grid;

import java.util.ArrayList;
import java.util.List;

/** The extent of a map, and the numbering of its tiles in reading order. */
public record Size(int width, int height) {
    public int area() {
        return width * height;
    }

    public boolean contains(Pos pos) {
        return contains(pos.x(), pos.y());
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    public boolean isEdge(Pos pos) {
        return pos.x() == 0 || pos.y() == 0 || pos.x() == width - 1 || pos.y() == height - 1;
    }

    public int index(Pos pos) {
        return pos.y() * width + pos.x();
    }

    public Pos pos(int index) {
        return new Pos(index % width, index / width);
    }

    public List<Pos> positions() {
        List<Pos> positions = new ArrayList<>(area());
        for (int index = 0; index < area(); index++) {
            positions.add(pos(index));
        }
        return positions;
    }
}
