package charnel.engine.world;

import charnel.grid.Pos;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A ghost vault. Opening a runed door ends its seal; a transporter's seal is only ever passed through. */
public final class Vault {
    public final String layout;

    /** Every tile within its walls, whatever the terrain, but not the runed door. */
    public final List<Pos> inside;

    /** The runed door, or the outer transporter. */
    public final Pos gate;

    /** The inner transporter; absent for a runed door. */
    public final @Nullable Pos landing;

    /** The hero has opened the door or ridden the transporter. */
    public boolean opened;

    private final transient Set<Pos> insideTiles;

    public Vault(String layout, List<Pos> inside, Pos gate, @Nullable Pos landing) {
        this.layout = layout;
        this.inside = List.copyOf(inside);
        this.gate = gate;
        this.landing = landing;
        this.insideTiles = new HashSet<>(inside);
    }

    /** Whether a tile is one of its walls, which nothing may dig, burn or topple a way through. */
    public boolean isShell(Pos pos) {
        return touches(pos) && !insideTiles.contains(pos);
    }

    public boolean seals(Pos pos) {
        return (landing != null || !opened) && insideTiles.contains(pos);
    }

    /** Whether a tile is in the vault or part of its shell. */
    public boolean touches(Pos pos) {
        return pos.square(1).stream().anyMatch(insideTiles::contains);
    }
}
