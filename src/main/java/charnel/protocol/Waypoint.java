package charnel.protocol;

import charnel.grid.Pos;

/** A tile that the player has marked with a digit, to travel back to. */
public record Waypoint(int digit, Pos pos) {
    public static final int LAST_DIGIT = 9;
}
