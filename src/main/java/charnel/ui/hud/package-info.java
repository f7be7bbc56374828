/** Draws the play screen: the map, the side panel and the messages. */
@NullMarked
package charnel.ui.hud;

import org.jspecify.annotations.NullMarked;
