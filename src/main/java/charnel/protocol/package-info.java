/** What any player has, person or bot: a view of the game, commands, reports, and the archive of the dead. */
@NullMarked
package charnel.protocol;

import org.jspecify.annotations.NullMarked;
