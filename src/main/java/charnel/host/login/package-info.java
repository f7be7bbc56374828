/** Who may connect: the host's key, the limits on connections, and proof of a name. */
@NullMarked
package charnel.host.login;

import org.jspecify.annotations.NullMarked;
