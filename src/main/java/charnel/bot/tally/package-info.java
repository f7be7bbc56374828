/** What came of many bot games: a result for each, and a summary of them all. */
@NullMarked
package charnel.bot.tally;

import org.jspecify.annotations.NullMarked;
