package charnel.engine.world;

import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.Waypoint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the hero knows of a floor. */
public final class FloorMemory {
    public final TerrainGrid ground;
    public final Piles items = new Piles();

    /** How many actions the hero has ended on each tile. */
    public final Map<Pos, Integer> trodden = new LinkedHashMap<>();

    public final List<Waypoint> waypoints = new ArrayList<>();

    /** The indices of the tiles now in sight. */
    public transient BitSet visible = new BitSet();

    /** The indices of the tiles from which the hero can be seen, which are more than those in sight when blind. */
    public transient BitSet exposed = new BitSet();

    public FloorMemory(TerrainGrid ground) {
        this.ground = ground;
    }

    public static FloorMemory blank(Size size) {
        return new FloorMemory(new TerrainGrid(size, Terrain.UNSEEN));
    }

    public boolean sees(Pos pos) {
        return ground.size().contains(pos) && visible.get(ground.size().index(pos));
    }

    public boolean knows(Pos pos) {
        return ground.size().contains(pos) && ground.at(pos) != Terrain.UNSEEN;
    }
}
