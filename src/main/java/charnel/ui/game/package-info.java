/** A game as the screens hold it: commands go in, and messages, journeys and animations come of them. */
@NullMarked
package charnel.ui.game;

import org.jspecify.annotations.NullMarked;
