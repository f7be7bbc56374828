/** Hides the names and epitaphs that the host has listed, in all that is sent to a player. */
@NullMarked
package charnel.host.censor;

import org.jspecify.annotations.NullMarked;
