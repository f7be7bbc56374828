/** The catalogue: immutable definitions of everything in the game, read from data/. */
@NullMarked
package charnel.content;

import org.jspecify.annotations.NullMarked;
