/** Finished frames, passed from a player to those who watch. */
@NullMarked
package charnel.host.watch;

import org.jspecify.annotations.NullMarked;
