/** What a player sees on a server between games. */
@NullMarked
package charnel.host.lobby;

import org.jspecify.annotations.NullMarked;
