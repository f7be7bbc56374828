/** The commands about finished games: dumps, scores and replays. */
@NullMarked
package charnel.cli.morgue;

import org.jspecify.annotations.NullMarked;
