package charnel.protocol;

import charnel.content.basic.Place;
import charnel.grid.Pos;

/** A tile that travel keeps off, with all that can be seen from it within the radius. */
public record Exclusion(Place place, Pos centre, int radius) {}
