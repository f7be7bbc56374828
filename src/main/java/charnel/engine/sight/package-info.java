/** Builds the View from the full game state, hiding what the player does not know. */
@NullMarked
package charnel.engine.sight;

import org.jspecify.annotations.NullMarked;
