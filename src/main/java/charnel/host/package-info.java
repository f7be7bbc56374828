/** The SSH server, through which many players share one store of the dead. */
@NullMarked
package charnel.host;

import org.jspecify.annotations.NullMarked;
