/** The graveyard, the scores, morgues, last moments and the end of a game. */
@NullMarked
package charnel.ui.dead;

import org.jspecify.annotations.NullMarked;
