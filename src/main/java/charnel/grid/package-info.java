/** Positions, sight lines and distance maps on a square grid. */
@NullMarked
package charnel.grid;

import org.jspecify.annotations.NullMarked;
