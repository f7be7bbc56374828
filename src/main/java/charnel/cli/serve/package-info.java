/** The server, the host's tools, and the commands that its players may send. */
@NullMarked
package charnel.cli.serve;

import org.jspecify.annotations.NullMarked;
