/** The bot's tactics for making progress: floors, altars, shops, vaults and graves. */
@NullMarked
package charnel.bot.quest;

import org.jspecify.annotations.NullMarked;
