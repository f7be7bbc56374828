/** Connects the screens to a game: submits commands, and keeps its messages, journeys and animations. */
@NullMarked
package charnel.ui.game;

import org.jspecify.annotations.NullMarked;
