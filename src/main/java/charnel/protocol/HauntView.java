package charnel.protocol;

import charnel.ghost.Temperament;
import charnel.grid.Pos;

/** A haunt in sight. Nothing touches it, and it may share a tile with anything. */
public record HauntView(Pos pos, String name, Temperament temperament, GhostView ghost) {}
