/** The commands that start a game, or build one of its floors. */
@NullMarked
package charnel.cli.play;

import org.jspecify.annotations.NullMarked;
