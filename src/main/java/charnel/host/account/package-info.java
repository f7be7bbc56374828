/** A server's accounts, as ordinary files that the host's tools change while it runs. */
@NullMarked
package charnel.host.account;

import org.jspecify.annotations.NullMarked;
