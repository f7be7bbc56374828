/** The bot's tactics for quiet moments: gear, skills, spells and rest. */
@NullMarked
package charnel.bot.upkeep;

import org.jspecify.annotations.NullMarked;
