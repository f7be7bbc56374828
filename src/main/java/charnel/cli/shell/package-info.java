/** What every command shares: its streams, the common options and the store. */
@NullMarked
package charnel.cli.shell;

import org.jspecify.annotations.NullMarked;
