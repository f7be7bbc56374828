/** The command that has the bot play. */
@NullMarked
package charnel.cli.sim;

import org.jspecify.annotations.NullMarked;
