/** The bot's tactics for when something is trying to kill it. */
@NullMarked
package charnel.bot.fight;

import org.jspecify.annotations.NullMarked;
