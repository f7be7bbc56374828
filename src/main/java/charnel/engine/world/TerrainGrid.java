package charnel.engine.world;

import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A rectangle of terrain, stored as rows of glyphs. Tiles off its edge are wall. */
public final class TerrainGrid {
    private final Size size;
    private final Terrain[] tiles;
    /** The tiles again, ready to be copied into the picture that is kept of every turn. */
    private final transient char[] glyphs;

    private int revision;

    public TerrainGrid(Size size, Terrain fill) {
        this.size = size;
        this.tiles = new Terrain[size.area()];
        this.glyphs = new char[size.area()];
        Arrays.fill(tiles, fill);
        Arrays.fill(glyphs, fill.glyph());
    }

    /** Reads rows of equal length. A glyph that no terrain has is wall. */
    public static TerrainGrid of(List<String> rows) {
        TerrainGrid ground = new TerrainGrid(new Size(rows.get(0).length(), rows.size()), Terrain.WALL);
        for (Pos pos : ground.size.positions()) {
            ground.set(pos, Terrain.ofGlyph(rows.get(pos.y()).charAt(pos.x())).orElse(Terrain.WALL));
        }
        return ground;
    }

    public List<String> rows() {
        return IntStream.range(0, size.height())
                .mapToObj(y -> new String(glyphs, y * size.width(), size.width()))
                .toList();
    }

    public void copyGlyphs(int firstIndex, int length, char[] into, int offset) {
        System.arraycopy(glyphs, firstIndex, into, offset, length);
    }

    public Size size() {
        return size;
    }

    public Terrain at(Pos pos) {
        return size.contains(pos) ? tiles[size.index(pos)] : Terrain.WALL;
    }

    public Terrain at(int index) {
        return tiles[index];
    }

    public void set(Pos pos, Terrain terrain) {
        set(size.index(pos), terrain);
    }

    public void set(int index, Terrain terrain) {
        if (tiles[index] != terrain) {
            tiles[index] = terrain;
            glyphs[index] = terrain.glyph();
            revision++;
        }
    }

    /** Changes whenever a tile does. It is for caches alone, and is not saved. */
    public int revision() {
        return revision;
    }

    public List<Pos> find(Predicate<Terrain> wanted) {
        List<Pos> found = new ArrayList<>();
        for (int index = 0; index < tiles.length; index++) {
            if (wanted.test(tiles[index])) {
                found.add(size.pos(index));
            }
        }
        return found;
    }
}
