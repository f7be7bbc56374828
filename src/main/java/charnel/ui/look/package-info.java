/** Examining, aiming, the level map, and the decision at a vault's seal. */
@NullMarked
package charnel.ui.look;

import org.jspecify.annotations.NullMarked;
