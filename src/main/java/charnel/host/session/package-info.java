/** One SSH session: its streams, its thread, and the game or the command that it runs. */
@NullMarked
package charnel.host.session;

import org.jspecify.annotations.NullMarked;
