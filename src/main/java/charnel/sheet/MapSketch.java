package charnel.sheet;

import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.text.Wrap;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A map drawn in glyphs, with a key to whatever is marked on it. */
public final class MapSketch {
    private static final int KEY_MARGINS = 6;

    private final Size size;
    private final char[] glyphs;
    private final Map<Pos, String> labels = new LinkedHashMap<>();

    public MapSketch(List<String> rows) {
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

    /** As much of the map as fits a page, with a key below to what lies within some distance of a tile. */
    List<String> withKeyBelow(Pos focus, int distance) {
        int left = start(focus.x(), PlainPage.WIDTH, size.width());
        List<String> map = crop(left, Math.min(size.width(), left + PlainPage.WIDTH), 0, size.height());
        return new PlainPage()
                .add(map)
                .blank()
                .columns(key(focus, pos -> pos.distanceTo(focus) <= distance))
                .lines();
    }

    /** A window around a tile, with a key beside it to all that it shows. */
    List<String> withKeyBeside(Pos focus, Size window) {
        int left = start(focus.x(), window.width(), size.width());
        int top = start(focus.y(), window.height(), size.height());
        List<String> map = crop(
                left,
                Math.min(size.width(), left + window.width()),
                top,
                Math.min(size.height(), top + window.height()));
        List<String> key = key(focus, pos -> window.contains(pos.plus(-left, -top)));
        Table table = new Table("<<");
        for (int row = 0; row < Math.max(map.size(), key.size()); row++) {
            table.row(
                    row < map.size() ? map.get(row) : "",
                    row < key.size()
                            ? "  " + Wrap.clip(key.get(row), PlainPage.WIDTH - window.width() - KEY_MARGINS)
                            : "");
        }
        return new PlainPage().table(table).lines();
    }

    private static int start(int centre, int length, int limit) {
        return Math.max(0, Math.min(centre - length / 2, limit - length));
    }

    /** Nearest first. */
    private List<String> key(Pos focus, Predicate<Pos> wanted) {
        return labels.keySet().stream()
                .filter(wanted)
                .sorted(Comparator.comparingInt(focus::distanceTo))
                .map(pos -> glyphs[size.index(pos)] + " " + labels.get(pos))
                .distinct()
                .toList();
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
