package charnel.sheet;

import charnel.content.Terrain;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A map drawn in glyphs, with a key to whatever is marked on it. */
public final class Sketch {
    private final Size size;
    private final char[] glyphs;
    private final Map<Pos, String> labels = new LinkedHashMap<>();

    public Sketch(List<String> rows) {
        size = new Size(rows.stream().mapToInt(String::length).max().orElse(0), rows.size());
        glyphs = new char[size.area()];
        for (Pos pos : size.positions()) {
            String row = rows.get(pos.y());
            glyphs[size.index(pos)] = pos.x() < row.length() ? row.charAt(pos.x()) : ' ';
        }
        hideSolidRock();
    }

    /** Draws over whatever was there. */
    public void mark(Pos pos, char glyph, String label) {
        if (size.contains(pos)) {
            glyphs[size.index(pos)] = glyph;
            labels.put(pos, label);
        }
    }

    /** The whole map, without its empty margins. */
    public List<String> whole() {
        return crop(0, size.width(), 0, size.height());
    }

    /** As much as fits a page, and no more than {@code height} rows, around a tile. */
    List<String> around(Pos focus, int height) {
        int left = Math.max(0, Math.min(focus.x() - Page.WIDTH / 2, size.width() - Page.WIDTH));
        int top = Math.max(0, Math.min(focus.y() - height / 2, size.height() - height));
        return crop(left, Math.min(size.width(), left + Page.WIDTH), top, Math.min(size.height(), top + height));
    }

    /** Says what each mark within some distance of a tile is, nearest first. */
    public List<String> key(Pos focus, int distance) {
        List<String> entries = labels.keySet().stream()
                .filter(pos -> pos.distanceTo(focus) <= distance)
                .sorted(Comparator.comparingInt(focus::distanceTo))
                .map(pos -> glyphs[size.index(pos)] + " " + labels.get(pos))
                .distinct()
                .toList();
        return new Page().columns(entries).lines();
    }

    /** Only walls that face something are drawn, which is how a player would see them. */
    private void hideSolidRock() {
        for (Pos pos : size.positions()) {
            if (pos.square(1).stream().allMatch(this::isRockOrNothing)) {
                glyphs[size.index(pos)] = ' ';
            }
        }
    }

    private boolean isRockOrNothing(Pos pos) {
        return !size.contains(pos) || glyphs[size.index(pos)] == Terrain.WALL.glyph() || glyphs[size.index(pos)] == ' ';
    }

    private List<String> crop(int left, int right, int top, int bottom) {
        String drawing = IntStream.range(top, bottom)
                .mapToObj(y -> new String(glyphs, y * size.width() + left, right - left).stripTrailing())
                .dropWhile(String::isEmpty)
                .collect(Collectors.joining("\n"));
        return drawing.stripTrailing().stripIndent().lines().toList();
    }
}
