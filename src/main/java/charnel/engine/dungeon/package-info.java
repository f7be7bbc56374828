/** Builds and stocks a floor from a seed. */
@NullMarked
package charnel.engine.dungeon;

import org.jspecify.annotations.NullMarked;
