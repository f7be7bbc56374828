/** Resolves powers: finds their victims, and applies their effects. */
@NullMarked
package charnel.engine.magic;

import org.jspecify.annotations.NullMarked;
