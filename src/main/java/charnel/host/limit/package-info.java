/** What a server allows each stranger, and what keeps one from slowing the rest. */
@NullMarked
package charnel.host.limit;

import org.jspecify.annotations.NullMarked;
